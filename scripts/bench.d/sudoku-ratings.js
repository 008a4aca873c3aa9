// Grades the whole Sudoku corpus with target/release/forge, and checks every step that it takes.
// Usage: node scripts/bench.d/sudoku-ratings.js [CORPUS FOLDER]

import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";

const CORPUS = process.argv[2] ?? "../shared/corpus/sudoku";
const FORGE = "target/release/forge";
const RATED = "se_rated_2.5-9.3.txt";

/**
 * @typedef {{ cell: string, digit: number }} Candidate
 * @typedef {{ placements: Candidate[], eliminations: Candidate[] }} Step
 * @typedef {{ solved: boolean, forcing: boolean, rating: number }} Grade
 */

/**
 * Grades a file, and prints how many steps disagree with the fast solver.
 * @param {string} name
 * @returns {Promise<Grade[]>}
 */
async function grade(name) {
  const file = path.join(CORPUS, name);
  const solved = execFileSync(FORGE, ["sudoku", "solve", file], { maxBuffer: 1 << 28 });
  const solutions = solved.toString().split("\n");
  const { stdout } = spawn(FORGE, ["sudoku", "grade", file, "--steps"]);
  /** @type {Grade[]} */
  const grades = [];
  let [total, wrong] = [0, 0];
  for await (const line of createInterface(stdout)) {
    /** @type {Grade & { steps?: Step[] }} */
    const { steps = [], ...rest } = JSON.parse(line);
    const solution = solutions[grades.length];
    const isTrue = (/** @type {Candidate} */ { cell, digit }) =>
      Number(solution[Number(cell[1]) * 9 + Number(cell[3]) - 10]) === digit;
    total += steps.length;
    wrong += steps.filter(
      (it) => it.eliminations.some(isTrue) || !it.placements.every(isTrue),
    ).length;
    grades.push(rest);
  }
  const finished = grades.filter((it) => it.solved).length;
  console.log(`${name}: ${finished} of ${grades.length} solved, ${wrong} of ${total} steps wrong`);
  if (wrong > 0) process.exitCode = 1;
  return grades;
}

/**
 * Ranks about their mean, with ties sharing the middle one.
 * @param {number[]} values
 */
function ranks(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((it) => (sorted.indexOf(it) + sorted.lastIndexOf(it) - values.length + 1) / 2);
}

/**
 * @param {number[]} a
 * @param {number[]} b
 */
function dot(a, b) {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}

/** @param {Grade[]} grades */
function compareRatings(grades) {
  const lines = readFileSync(path.join(CORPUS, RATED), "utf8").trim().split("\n");
  const given = lines.map((line) => Number(line.split(/\s+/)[2]));
  /** @type {(limit: number, passes: (grade: Grade) => boolean) => string} */
  const share = (limit, passes) => {
    const within = grades.filter((_, index) => given[index] <= limit);
    return `${within.filter(passes).length} of ${within.length}`;
  };
  const [ours, theirs] = [grades.map((it) => it.rating), given].map(ranks);
  const spearman = dot(ours, theirs) / Math.sqrt(dot(ours, ours) * dot(theirs, theirs));
  console.log(`  up to 7.3, without forcing: ${share(7.3, (it) => it.solved && !it.forcing)}`);
  console.log(`  up to 9.0, solved: ${share(9, (it) => it.solved)}`);
  console.log(`  Spearman correlation: ${spearman.toFixed(3)}`);
}

if (existsSync(CORPUS) && existsSync(FORGE)) {
  for (const name of readdirSync(CORPUS).filter((it) => /^(?!hodoku).*\.txt$/.test(it))) {
    const grades = await grade(name);
    if (name === RATED) compareRatings(grades);
  }
} else {
  console.log(`Skipped the Sudoku ratings: they need ${CORPUS}, and scripts/forge run once.`);
}
