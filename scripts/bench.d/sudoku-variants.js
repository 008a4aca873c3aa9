// Solves and grades the corpus of variants with target/release/forge, and checks every step.
// Usage: node scripts/bench.d/sudoku-variants.js [CORPUS FOLDER]

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

import { percentile, report } from "../lib/figures.js";

const CORPUS = process.argv[2] ?? "../shared/corpus/sudoku/variants";
const FORGE = "target/release/forge";
const REPEATS = 20;

/**
 * @typedef {{ cell: string, digit: number }} Candidate
 * @typedef {{ placements: Candidate[], eliminations: Candidate[] }} Step
 * @typedef {{ solved: boolean, forcing: boolean, rating: number, steps?: Step[] }} Grade
 */

/** @param {string} text */
const lines = (text) => text.trim().split("\n");

/**
 * @param {string} command
 * @param {string[]} puzzles
 */
function forge(command, puzzles = []) {
  const options = { input: puzzles.join("\n"), maxBuffer: 1 << 29 };
  return lines(execFileSync(FORGE, ["sudoku", ...command.split(" ")], options).toString());
}

/** @param {string} name */
const corpus = (name) => lines(readFileSync(path.join(CORPUS, name), "utf8"));

/** @param {string} name */
function check(name) {
  const puzzles = corpus(name);
  /** @type {string[]} */
  const given = puzzles.map((line) => JSON.parse(line).solution.join(""));
  const proved = forge("solve -", puzzles).filter((it, index) => it === given[index]).length;
  /** @type {Grade[]} */
  const grades = forge("grade - --steps", puzzles).map((line) => JSON.parse(line));
  const fair = grades.filter((it) => it.solved && !it.forcing).length;
  const verdicts = grades.flatMap(({ steps = [] }, index) => {
    const isTrue = (/** @type {Candidate} */ { cell, digit }) =>
      Number(given[index][Number(cell[1]) * 9 + Number(cell[3]) - 10]) === digit;
    return steps.map((it) => !it.eliminations.some(isTrue) && it.placements.every(isTrue));
  });
  const wrong = verdicts.filter((isSound) => !isSound).length;
  console.log(`${name}: ${proved} of ${puzzles.length} proved single, with the given solution`);
  console.log(`  ${fair} solved without forcing; ${wrong} of ${verdicts.length} steps wrong`);
  if (proved < puzzles.length || fair < puzzles.length * 0.9 || wrong > 0) process.exitCode = 1;
}

/**
 * Reading the puzzle counts too. It is proved many times in one run, to spread forge's start thin.
 * @param {string} puzzle
 */
function timeToProve(puzzle) {
  const start = performance.now();
  forge("solve -", Array(REPEATS).fill(puzzle));
  return (performance.now() - start) / REPEATS;
}

if (existsSync(CORPUS) && existsSync(FORGE)) {
  ["killer.jsonl", "jigsaw.jsonl"].forEach(check);
  const answers = forge("solve -", corpus("killer-not-unique.jsonl"));
  const multiple = answers.filter((it) => it === "multiple").length;
  console.log(`killer-not-unique.jsonl: ${multiple} of ${answers.length} multiple`);
  if (multiple < answers.length) process.exitCode = 1;

  const times = corpus("killer.jsonl").map(timeToProve);
  report("Sudoku: proving a Killer single, median", percentile(times, 0.5), 5, "ms");
  report("Sudoku: proving a Killer single, slowest", Math.max(...times), 2000, "ms");

  for (const variant of ["killer", "x", "jigsaw"]) {
    const medians = [1, 2, 3, 4, 5].map((level) => {
      const made = forge(`generate --variant ${variant} --level ${level} --count 21 --seed 1`);
      const ratings = forge("grade -", made).map((line) => JSON.parse(line).rating);
      return percentile(ratings, 0.5);
    });
    console.log(`${variant}: median ratings at levels 1 to 5 are ${medians.join(", ")}`);
  }
} else {
  console.log(`Skipped the Sudoku variants: they need ${CORPUS}, and scripts/forge run once.`);
}
