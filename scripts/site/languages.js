// Adds each folder of locales/ to a site, as one file of messages.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { writeHashed } from "./files.js";

/**
 * @param {string} language
 * @returns {string} Its Fluent files, without their comments and blank lines.
 */
function messagesOf(language) {
  const folder = path.join("locales", language);
  const files = readdirSync(folder).filter((name) => /^[^.].*\.ftl$/.test(name));
  const text = files.map((name) => readFileSync(path.join(folder, name), "utf8")).join("\n");
  return text.replace(/^#.*\n/gm, "").replace(/\n+(?=\w)/g, "\n");
}

/**
 * @param {string} site
 * @returns {Record<string, string>} The address of each language's file.
 */
export function addLanguages(site) {
  const folders = readdirSync("locales", { withFileTypes: true }).filter((it) => it.isDirectory());
  // Hosts compress a ".txt" file, and would not know a ".ftl" one.
  const add = (/** @type {string} */ name) => writeHashed(site, `${name}.txt`, messagesOf(name));
  return Object.fromEntries(folders.map(({ name }) => [name, add(name)]));
}
