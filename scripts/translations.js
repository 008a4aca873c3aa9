// Checks the folders of locales/ against English. docs/making/translations.md has the method.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";

import { Formatter } from "../web/formatter.js";
import { LOCALES, englishEntries, entriesOf, languageCodes } from "./lib/messages.js";
import { translationFaults } from "./lib/translation-faults.js";
import { shortHash } from "./site/files.js";

const USAGE = `Usage: node scripts/translations.js [LANGUAGE] [OPTION]

With no option, lists each fault and each stale message, and fails if there is a fault.

  --todo               Prints the English of the messages that are missing or stale
  --accept             Records that every message matches today's English
  --say ID [NAME=VALUE…]  Prints a message. A value may be another message: 'house=@sudoku_row number=3'`;

const english = englishEntries();
/** @param {import("./lib/messages.js").Entry} entry */
const hashOf = ({ source }) => shortHash(source.replace(/\s+/g, " ")).slice(0, 6);
/** @param {string} code */
const recordOf = (code) => path.join(LOCALES, code, "english.lock");

/**
 * @param {string} code
 * @returns {string[]} The ids whose English has changed since `--accept`.
 */
function staleIds(code) {
  if (!existsSync(recordOf(code))) return [];
  const lines = readFileSync(recordOf(code), "utf8").split(/\r?\n/);
  const record = Object.fromEntries(lines.map((line) => line.split(" ")));
  return english.filter((it) => record[it.id] && record[it.id] !== hashOf(it)).map(({ id }) => id);
}

/** @param {string} code */
function check(code) {
  const folder = path.join(LOCALES, code);
  const faults = translationFaults(code, code === "en" ? english : entriesOf(code), english);
  const lines = faults.map(({ id, fault, entry }) => {
    const file = entry ? `${entry.file}:${entry.line}` : english.find((it) => it.id === id)?.file;
    return `${folder}/${file}: ${id}: ${fault}`;
  });
  for (const file of code === "en" ? [] : [path.join(folder, "glossary.md"), recordOf(code)]) {
    if (!existsSync(file)) lines.push(`${file}: it is missing`);
  }
  const stale = staleIds(code).map(
    (id) => `${folder}: ${id}: stale, since its English has changed`,
  );
  const tally = `${code}: ${lines.length} faults, ${stale.length} stale, of ${english.length} messages`;
  console.log([...lines, ...stale, tally].join("\n"));
  if (lines.length > 0) process.exitCode = 1;
}

/**
 * @param {string} code
 * @returns {Set<string>}
 */
function translatedIds(code) {
  return new Set(entriesOf(code).map(({ id }) => id));
}

/** @param {string} code */
function printTodo(code) {
  const [translated, stale] = [translatedIds(code), staleIds(code)];
  let lastFile;
  for (const { id, file, comment, source } of english) {
    if (translated.has(id) && !stale.includes(id)) continue;
    if (file !== lastFile) console.log(`\n### ${(lastFile = file)}\n`);
    console.log(comment + source);
  }
}

/** @param {string} code */
function accept(code) {
  const translated = translatedIds(code);
  const lines = english
    .filter(({ id }) => translated.has(id))
    .map((it) => `${it.id} ${hashOf(it)}`);
  writeFileSync(recordOf(code), `${lines.sort().join("\n")}\n`);
}

/**
 * @param {string} code
 * @param {string[]} request An id, and its arguments.
 */
function say(code, request) {
  const formatter = new Formatter(code);
  formatter.add([...english, ...entriesOf(code)].map(({ source }) => source).join("\n"));
  /** @type {(words: string[]) => string} */
  const format = ([id, ...pairs]) => {
    const args = pairs.map((pair) => {
      const [name, text = ""] = pair.split(/=(.*)/);
      if (text.startsWith("@")) return [name, format(text.slice(1).split(" "))];
      return [name, /^-?[\d.]+$/.test(text) ? Number(text) : text];
    });
    return formatter.message(id, Object.fromEntries(args));
  };
  console.log(format(request));
}

/** @returns {(() => void) | undefined} Nothing, for a command line that makes no sense. */
function command() {
  const { values, positionals } = parseArgs({ strict: false });
  const [[code, ...rest], [option, ...more]] = [positionals, Object.keys(values)];
  if (more.length > 0 || (code && !languageCodes().includes(code))) return;
  if (!option) return () => (code ? [code] : languageCodes()).forEach(check);
  if (code && option === "todo") return () => printTodo(code);
  if (code && option === "accept") return () => accept(code);
  if (rest.length > 0 && option === "say") return () => say(code, rest);
}

const run = command();
if (run) run();
else {
  console.error(
    `${USAGE}\n\nThe languages are the folders of ${LOCALES}: ${languageCodes().join(" ")}`,
  );
  process.exitCode = 2;
}
