// Finds the Chromium that the tests and the benchmarks drive.

import { existsSync } from "node:fs";
import path from "node:path";

/** The headless shell comes first, since it starts a page in a fraction of the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** `$CHROMIUM`, else one on the path, else the one that Playwright downloaded. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? findOnPath(NAMES) };
