// Adds the display face to a built site, with its licence.

import { cpSync, readFileSync } from "node:fs";
import path from "node:path";

import { writeHashed } from "./files.js";

const PACKAGE = "node_modules/@fontsource/fraunces";

/**
 * @param {string} site
 * @returns {string} The rule that loads it.
 */
export function addFont(site) {
  cpSync(`${PACKAGE}/LICENSE`, path.join(site, "FONT-LICENSE.txt"));
  const face = readFileSync(`${PACKAGE}/files/fraunces-latin-600-normal.woff2`);
  const address = writeHashed(site, "fraunces.woff2", face);
  return `@font-face{font-family:Fraunces;font-weight:600;font-display:swap;src:url(${address})}`;
}
