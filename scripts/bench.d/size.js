// The two size budgets, on dist/. It fails if either is exceeded.

import { readFileSync } from "node:fs";
import path from "node:path";

import { brotli, report } from "../lib/figures.js";
import { filesUnder } from "../site/files.js";

/** In kilobytes. */
const BEFORE_PLAY = 300;
const PRECACHED = 1024;

const sizes = filesUnder("dist").map((file) => ({
  file,
  kilobytes: brotli(path.join("dist", file)).length / 1024,
}));

/** @param {(file: string) => boolean} counts */
const total = (counts) =>
  sizes.reduce((sum, { file, kilobytes }) => sum + (counts(file) ? kilobytes : 0), 0);

const shell = total((file) => /^(index\.html|app-)/.test(file));
report("Bytes before play, with Brotli", shell, BEFORE_PLAY, "KB");

const page = readFileSync("dist/index.html", "utf8");
for (const game of ["sudoku", "chess", "one-line"]) {
  const files = page.match(`\\b${game}"?:\\[(.*?)\\]`)?.[1];
  if (!files) throw new Error(`dist/index.html does not list the files of ${game}`);
  console.log(
    `  and for ${game}'s boards, ${Math.round(total((file) => files.includes(file)))} KB`,
  );
}

const everything = total(() => true);
report("Everything precached, with Brotli", everything, PRECACHED, "KB");

if (shell > BEFORE_PLAY || everything > PRECACHED) {
  console.error(`The limits are ${BEFORE_PLAY} KB before play and ${PRECACHED} KB in all.`);
  process.exitCode = 1;
}
