// The two size budgets, on dist/. Unlike the timings, these fail the checks when they are exceeded.

import path from "node:path";

import { brotli, report } from "../lib/figures.js";
import { filesUnder } from "../site/files.js";

const sizes = filesUnder("dist").map((file) => ({
  file,
  kilobytes: brotli(path.join("dist", file)).length / 1024,
}));

/** @param {RegExp} pattern */
const total = (pattern) =>
  sizes.filter(({ file }) => pattern.test(file)).reduce((sum, { kilobytes }) => sum + kilobytes, 0);

const results = [
  report("Bytes before play, with Brotli", total(/^(index\.html|app-)/), 300, "KB"),
  report("Everything precached, with Brotli", total(/./), 1024, "KB"),
];
if (results.includes(false)) process.exitCode = 1;
