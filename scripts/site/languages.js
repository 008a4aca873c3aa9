// Adds each folder of locales/ to a site, as one file of messages.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { FluentResource } from "@fluent/bundle";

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
 * @param {string} language
 * @returns {Record<string, string>}
 */
function bootMessagesOf(language) {
  const file = path.join("locales", language, "boot.ftl");
  const entries = new FluentResource(readFileSync(file, "utf8")).body.map(({ id, value }) => {
    if (typeof value !== "string") throw new Error(`${file}: ${id} must be plain text`);
    return [id, value];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {string} site
 * @returns {typeof BUILD.languages}
 */
export function addLanguages(site) {
  const folders = readdirSync("locales", { withFileTypes: true }).filter((it) => it.isDirectory());
  const add = (/** @type {string} */ name) => ({
    // Hosts compress a ".txt" file, and would not know a ".ftl" one.
    file: writeHashed(site, `${name}.txt`, messagesOf(name)),
    boot: bootMessagesOf(name),
  });
  return Object.fromEntries(folders.map(({ name }) => [name, add(name)]));
}
