// Adds each folder of locales/ to a site, as a file of messages for each part of the program.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { FluentResource } from "@fluent/bundle";

import { writeHashed } from "./files.js";

/**
 * @param {string} language
 * @returns {string[]} Each message of its Fluent files, without comments.
 */
function messagesOf(language) {
  const folder = path.join("locales", language);
  const files = readdirSync(folder).filter((name) => /^[^.].*\.ftl$/.test(name));
  const text = files.map((name) => readFileSync(path.join(folder, name), "utf8")).join("\n");
  return text.replace(/^#.*\n/gm, "").split(/\n+(?=[\w-])/);
}

/**
 * The runs of a program's bytes that could hold a message's id, which are far quicker to search.
 * @param {Buffer} program
 * @returns {string}
 */
const wordsIn = (program) => [...new Set(program.toString("latin1").match(/\w{2,}/g))].join(" ");

/**
 * The program holds the id of each message that it can show. Terms go everywhere.
 * @param {string[]} messages
 * @param {string} program
 * @returns {string}
 */
function usedBy(messages, program) {
  const used = messages.filter((message) => program.includes(message.match(/^\w*/)?.[0] ?? ""));
  return used.join("\n");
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
 * @param {string} main The address of the main wasm.
 * @param {typeof BUILD.parts} parts
 * @returns {typeof BUILD.languages}
 */
export function addLanguages(site, main, parts) {
  const read = (/** @type {string} */ file) => readFileSync(path.join(site, file));
  const programs = Object.entries(parts).map(([part, pieces]) => ({
    part,
    words: wordsIn(Buffer.concat([main, ...pieces].map(read))),
  }));
  /** @param {string} language */
  const add = (language) => {
    const messages = messagesOf(language);
    const files = programs.map(({ part, words }) => {
      const text = usedBy(messages, words);
      // Hosts compress a ".txt" file, and would not know a ".ftl" one.
      return [part, writeHashed(site, `${language}-${part}.txt`, text)];
    });
    return { files: Object.fromEntries(files), boot: bootMessagesOf(language) };
  };
  const folders = readdirSync("locales", { withFileTypes: true }).filter((it) => it.isDirectory());
  return Object.fromEntries(folders.map(({ name }) => [name, add(name)]));
}
