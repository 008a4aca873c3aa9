// Grades the whole Sudoku corpus with target/release/forge, and checks every step that it takes.
// Then says how varied the banks are.
// Usage: node scripts/bench.d/sudoku-ratings.js [CORPUS FOLDER]

import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";

import { report } from "../lib/figures.js";

const CORPUS = process.argv[2] ?? "../shared/corpus/sudoku";
const FORGE = "target/release/forge";
const RATED = "se_rated_2.5-9.3.txt";

/**
 * @typedef {{ cell: string, digit: number }} Candidate
 * @typedef {{ placements: Candidate[], eliminations: Candidate[] }} Step
 * @typedef {{ solved: boolean, forcing: boolean, rating: number, hardest: string }} Grade
 */

/**
 * Grades a file, and prints how many steps disagree with the fast solver.
 * @param {string} file
 * @returns {Promise<Grade[]>}
 */
async function grade(file) {
  const name = path.basename(file);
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
  /** @type {(least: number, most: number, passes: (grade: Grade) => boolean) => string} */
  const share = (least, most, passes) => {
    const within = grades.filter((_, index) => given[index] >= least && given[index] <= most);
    const count = within.filter(passes).length;
    return `${count} of ${within.length} (${((100 * count) / within.length).toFixed(1)}%)`;
  };
  const isFair = (/** @type {Grade} */ it) => it.solved && !it.forcing;
  const [ours, theirs] = [grades.map((it) => it.rating), given].map(ranks);
  const spearman = dot(ours, theirs) / Math.sqrt(dot(ours, ours) * dot(theirs, theirs));
  console.log(`  up to 7.3, without forcing: ${share(0, 7.3, isFair)}, 98% needed`);
  console.log(`  7.4 to 8.3, without forcing: ${share(7.4, 8.3, isFair)}, 95% needed`);
  console.log(`  up to 9.0, solved: ${share(0, 9, (it) => it.solved)}`);
  console.log(`  Spearman correlation: ${spearman.toFixed(3)}, 0.97 needed`);
}

/**
 * @param {Grade[]} grades
 * @param {number} limit The percentage that may turn on one technique.
 */
function reportVariety(grades, limit) {
  const count = (/** @type {string} */ name) => grades.filter((it) => it.hardest === name).length;
  const names = [...new Set(grades.map((it) => it.hardest))];
  const [commonest] = names.toSorted((a, b) => count(b) - count(a));
  report(`  hardest step: ${commonest}`, (100 * count(commonest)) / grades.length, limit, "%");
}

if (existsSync(CORPUS) && existsSync(FORGE)) {
  for (const name of readdirSync(CORPUS).filter((it) => /^(?!hodoku).*\.txt$/.test(it))) {
    const grades = await grade(path.join(CORPUS, name));
    if (name === RATED) compareRatings(grades);
  }
  for (const [level, limit] of Object.entries({ 8: 35, 9: 35, 10: 50 })) {
    reportVariety(await grade(`puzzles/sudoku/level-${level}.txt`), limit);
  }
} else {
  console.log(`Skipped the Sudoku ratings: they need ${CORPUS}, and scripts/forge run once.`);
}
