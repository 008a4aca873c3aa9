// Small helpers for the files of a built site.

import { createHash } from "node:crypto";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * Every file under a folder, as sorted relative paths with forward slashes.
 * @param {string} folder
 * @returns {string[]}
 */
export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(path.join(folder, file)).isFile())
    .map((file) => file.split(path.sep).join("/"))
    .sort();
}

/**
 * The form that both a Content-Security-Policy and an integrity check use.
 * @param {string | Buffer} content
 * @returns {string}
 */
export function integrity(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/**
 * @param {string | Buffer} content
 * @returns {string}
 */
export function shortHash(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/**
 * Writes a file under a name that changes with its content, and returns its relative address.
 * @param {string} site
 * @param {string} name
 * @param {string | Buffer} content
 * @returns {string}
 */
export function writeHashed(site, name, content) {
  const hashed = name.replace(".", `-${shortHash(content)}.`);
  writeFileSync(path.join(site, hashed), content);
  return `./${hashed}`;
}
