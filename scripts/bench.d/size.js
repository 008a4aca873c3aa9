// The size of the core in dist/, and of what it is made of. It fails if the core is over its budget.

import { readFileSync } from "node:fs";
import path from "node:path";

import { brotli, report } from "../lib/figures.js";
import { languageCodes } from "../lib/messages.js";
import { filesUnder } from "../site/files.js";

const CORE_KILOBYTES = 2500;

const sizes = filesUnder("dist").map((file) => ({
  file,
  kilobytes: brotli(path.join("dist", file)).length / 1000,
}));

/** @param {(file: string) => boolean} counts */
const total = (counts) =>
  sizes.reduce((sum, { file, kilobytes }) => sum + (counts(file) ? kilobytes : 0), 0);

/**
 * @param {string} name
 * @param {(file: string) => boolean} counts
 */
const detail = (name, counts) => console.log(`  ${name}: ${Math.round(total(counts))} KB`);

/** @param {string} code */
const inLanguage = (code) => (/** @type {string} */ file) => file.startsWith(`languages/${code}/`);
const largestLanguage = Math.max(...languageCodes().map((code) => total(inLanguage(code))));
const core = total((file) => !/^(packs|languages|screenshots)\//.test(file)) + largestLanguage;
if (!report("The core in its largest language, with Brotli", core, CORE_KILOBYTES, "KB"))
  process.exitCode = 1;

detail("page, styles and main program", (file) => /^(index\.html|app-)/.test(file));
const page = readFileSync("dist/index.html", "utf8");
for (const part of ["home", "sudoku", "chess", "one-line", "pages"]) {
  const files = page.match(`\\b${part}"?:\\[(.*?)\\]`)?.[1];
  if (!files) throw new Error(`dist/index.html does not list the files of ${part}`);
  detail(
    `the part "${part}", with its words`,
    (file) => files.includes(file) || file.startsWith(`languages/en/${part}-`),
  );
}
for (const code of languageCodes()) detail(`the words in ${code}`, inLanguage(code));
detail("worker", (file) => file.startsWith("worker-"));
detail("puzzles", (file) => file.startsWith("puzzles/"));
detail("packs, outside the core", (file) => file.startsWith("packs/"));
