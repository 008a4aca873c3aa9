// Reads the folders of locales/.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** The browser tests build a site from a folder of their own. */
export const LOCALES = process.env.TRIPTYCH_LOCALES ?? "locales";

/**
 * A message, a term, or text that is neither.
 * @typedef {{ id: string, source: string, comment: string, file: string, line: number }} Entry
 */

/** @returns {string[]} */
export function languageCodes() {
  const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((it) => it.isDirectory());
  return folders.map(({ name }) => name).filter((name) => !name.startsWith("."));
}

/**
 * @param {string} text
 * @param {string} file
 * @returns {Entry[]}
 */
export function entriesIn(text, file) {
  /** @type {Entry[]} */
  const entries = [];
  let comment = "";
  const lines = text.replace(/^\uFEFF/, "").split(/\r?\n/);
  for (const [index, line] of lines.entries()) {
    const last = entries.at(-1);
    if (line.startsWith("#")) comment += `${line}\n`;
    else if (last && /^([\s}]|$)/.test(line)) last.source += `\n${line}`;
    else if (line.trim()) {
      entries.push({ id: line.split(/[\s=]/)[0], source: line, comment, file, line: index + 1 });
      comment = "";
    }
  }
  return entries.map((entry) => ({ ...entry, source: entry.source.trimEnd() }));
}

/**
 * @param {string} code
 * @returns {Entry[]}
 */
export function entriesOf(code) {
  const folder = path.join(LOCALES, code);
  const files = readdirSync(folder).filter((name) => /^[^.].*\.ftl$/.test(name));
  return files.flatMap((name) => entriesIn(readFileSync(path.join(folder, name), "utf8"), name));
}

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/**
 * The names of bundled content, whose English is in puzzles/. The ids are those that
 * `i18n::content` looks up.
 * @returns {Entry[]}
 */
export function contentEntries() {
  /** @type {(kind: string, key: string, text: string) => string} */
  const message = (kind, key, text) =>
    `${kind}-${key.replace(/[^A-Za-z0-9]/g, "-")} = ${text.replace(/[{}]/g, '{ "$&" }')}`;
  /** @type {{ id: string, title: string, description: string }[]} */
  const collections = readJson("puzzles/chess-index.json");
  const chess = collections.flatMap(({ id, title, description }) => [
    message("chess_collection_title", id, title),
    message("chess_collection_description", id, description),
  ]);
  const chapters = readdirSync("puzzles/one-line").filter((name) => /^[^.].*\.json$/.test(name));
  const levels = chapters.flatMap((file) => {
    /** @type {{ name: string }[]} */
    const chapter = readJson(`puzzles/one-line/${file}`);
    const names = chapter.map(({ name }) => message("line_level_name", name, name));
    return [`## The levels of the chapter ${path.parse(file).name}`, ...names];
  });
  const lines = ["## The chess collections", ...chess, ...levels];
  return entriesIn([...new Set(lines)].join("\n"), "content.ftl");
}

/** @returns {Entry[]} Everything that a language translates. */
export const englishEntries = () => [...entriesOf("en"), ...contentEntries()];
