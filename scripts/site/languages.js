// Adds each folder of locales/ to a site, as a file of messages for each part of the program.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { Formatter } from "../../web/formatter.js";
import { entriesOf, languageCodes } from "../lib/messages.js";
import { writeHashed } from "./files.js";

/** @typedef {import("../lib/messages.js").Entry} Entry */

/**
 * The runs of a program's bytes that could hold a message's id, which are far quicker to search.
 * @param {Buffer} program
 * @returns {string}
 */
const wordsIn = (program) => [...new Set(program.toString("latin1").match(/\w{2,}/g))].join(" ");

/**
 * The program holds the id of each message that it can show, as far as any hyphen. So terms go
 * everywhere.
 * @param {string} program
 * @returns {(entry: Entry) => boolean}
 */
function usedBy(program) {
  /** @type {Record<string, boolean>} */
  const known = Object.create(null);
  return ({ id }) => (known[id] ??= program.includes(id.split("-")[0]));
}

/** @param {Entry[]} entries */
const textOf = (entries) => entries.map(({ source }) => `${source}\n`).join("");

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
    isUsed: usedBy(wordsIn(Buffer.concat([main, ...pieces].map(read)))),
  }));
  const english = entriesOf("en");
  const bootIds = english.filter(({ file }) => file === "boot.ftl").map(({ id }) => id);
  /** @param {string} code */
  const add = (code) => {
    // English stands in for whatever the language lacks.
    const byId = new Map([...english, ...entriesOf(code)].map((entry) => [entry.id, entry]));
    const entries = [...byId.values()];
    mkdirSync(path.join(site, "languages", code), { recursive: true });
    const files = programs.map(({ part, isUsed }) => {
      const text = `### ${code}\n${textOf(entries.filter(isUsed))}`;
      // Hosts compress a ".txt" file, and would not know a ".ftl" one.
      return [part, writeHashed(site, `languages/${code}/${part}.txt`, text)];
    });
    const formatter = new Formatter(code);
    formatter.add(textOf(entries));
    const boot = bootIds.map((id) => [id, formatter.message(id)]);
    return { files: Object.fromEntries(files), boot: Object.fromEntries(boot) };
  };
  return Object.fromEntries(languageCodes().map((code) => [code, add(code)]));
}

/** @returns {{ code: string, say: (id: string) => string }[]} English first. */
function speakers() {
  return [...new Set(["en", ...languageCodes()])].map((code) => {
    const formatter = new Formatter(code);
    formatter.add(textOf([...entriesOf("en"), ...entriesOf(code)]));
    return { code, say: (id) => formatter.message(id) };
  });
}

/**
 * What is read with no script running has to be there in every language: the page's notice about
 * that, and each text of the manifest that is also a message.
 * @param {string} site
 */
export function translateStaticFiles(site) {
  const [english, ...others] = speakers();
  const notices = [english, ...others].map(({ code, say }) => {
    const text = say("no_script").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `<p lang="${code}">${text}</p>`;
  });
  const page = path.join(site, "index.html");
  const html = readFileSync(page, "utf8").replace("<!-- no script -->", () => notices.join(""));
  writeFileSync(page, html);

  const ids = new Map(entriesOf("en").map(({ id }) => [english.say(id), id]));
  const file = path.join(site, "manifest.webmanifest");
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  for (const item of [manifest, ...manifest.shortcuts]) {
    for (const member of ["name", "short_name", "description"]) {
      const id = ids.get(item[member]);
      if (!id) continue;
      const texts = others.map(({ code, say }) => [code, say(id)]);
      item[`${member}_localized`] = Object.fromEntries(texts);
    }
  }
  writeFileSync(file, JSON.stringify(manifest));
}
