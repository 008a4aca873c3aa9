// How the benchmarks measure and report.

import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

/**
 * At the highest quality, as a host that compresses ahead of time would serve it.
 * @param {string} file
 * @returns {Buffer}
 */
export function brotli(file) {
  return brotliCompressSync(readFileSync(file));
}

/**
 * @param {number[]} samples
 * @param {number} fraction 0.5 for the median.
 * @returns {number}
 */
export function percentile(samples, fraction) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * fraction) - 1];
}

/**
 * Prints a figure beside its budget, and says whether it is within it.
 * @param {string} name
 * @param {number} figure
 * @param {number} budget
 * @param {string} unit
 * @returns {boolean}
 */
export function report(name, figure, budget, unit) {
  const within = figure <= budget;
  const shown = figure.toFixed(figure < 100 ? 1 : 0).padStart(7);
  console.log(`${name.padEnd(52)}${shown} ${unit}  budget ${budget}${within ? "" : "  OVER"}`);
  return within;
}
