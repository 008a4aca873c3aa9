// Times the fast solver beside qqwing and the `sudoku` crate, and new games and hints in wasm.
// Usage: node scripts/bench.d/sudoku-speed.js [FILE OF 81-CHARACTER LINES]

import assert from "node:assert";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

import { percentile, report } from "../lib/figures.js";

const PUZZLES = path.resolve(process.argv[2] ?? "../shared/corpus/sudoku/clue17_every5th.txt");
const TARGET = "target/sudoku-speed";
const WASM = "wasm32-unknown-unknown";
const GAMES = 100;
const ROUNDS = 10;

if (!existsSync(PUZZLES)) {
  console.log(`Skipped the Sudoku timings: there is no ${PUZZLES}.`);
  process.exit();
}
const count = readFileSync(PUZZLES, "utf8").trim().split("\n").length;

/** @param {string[]} args */
function cargo(...args) {
  const where = ["--manifest-path", "benches/sudoku-speed/Cargo.toml", "--target-dir", TARGET];
  const env = { ...process.env, PUZZLES };
  execFileSync("cargo", [...args, "--quiet", ...where], { env, stdio: "inherit" });
}

/**
 * The CPU time of a command that is fed the puzzles, or nothing if it cannot run.
 * @param {string} command
 * @returns {number | undefined} In seconds.
 */
function cpuSeconds(command) {
  const script = `TIMEFORMAT='%U %S'; time ${command} < "$0" > /dev/null`;
  const env = { ...process.env, LC_ALL: "C", PATH: `${process.env.PATH}:/usr/games` };
  const { status, stderr } = spawnSync("bash", ["-c", script, PUZZLES], { env, encoding: "utf8" });
  const [user, system] = stderr.split(" ").map(Number);
  return status === 0 ? user + system : undefined;
}

/**
 * @param {() => unknown} work
 * @returns {number} Milliseconds of CPU time.
 */
function timed(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** @param {number} seconds */
const each = (seconds) => `${((seconds * 1e6) / count).toFixed(1)} µs`;

/**
 * @param {string} where
 * @param {number[]} seconds Ours and theirs.
 */
function compare(where, [ours, theirs]) {
  report(`${where}: ${each(ours)} to the sudoku crate's ${each(theirs)}`, ours / theirs, 2, "×");
}

const qqwing = cpuSeconds("qqwing --solve --count-solutions --one-line");
const runs = Array.from({ length: 5 }, () => cpuSeconds("target/release/forge sudoku solve -"));
const forge = Math.min(...runs.map((seconds) => seconds ?? Infinity));
if (qqwing && forge < Infinity) {
  const times = (qqwing / forge).toFixed(0);
  console.log(
    `forge: ${each(forge)} to qqwing's ${each(qqwing)}, ${times} times as fast (25 needed)`,
  );
} else {
  console.log("Skipped the race with qqwing: it needs qqwing, and scripts/forge run once.");
}

cargo("build", "--release");
const native = (/** @type {string} */ solver) =>
  (cpuSeconds(`${TARGET}/release/sudoku-speed ${solver} ${ROUNDS}`) ?? NaN) / ROUNDS;
compare("Native", ["ours", "theirs"].map(native));

cargo("build", "--lib", "--profile", "worker", "--target", WASM);
const { instance } = await WebAssembly.instantiate(
  readFileSync(`${TARGET}/${WASM}/worker/sudoku_speed.wasm`),
);
const wasm = /** @type {Record<string, (...args: number[]) => number>} */ (instance.exports);
assert.equal(wasm.ours(), wasm.theirs(), "the solvers disagree");
const best = (/** @type {() => number} */ solve) =>
  Math.min(...Array.from({ length: ROUNDS }, () => timed(solve))) / 1000;
compare("Wasm", [wasm.ours, wasm.theirs].map(best));

let slowestHint = 0;
for (let level = 1; level <= 10; level++) {
  const times = Array.from({ length: GAMES }, (_, seed) => {
    const time = timed(() => wasm.new_game(level, seed));
    for (let playing = level === 10; playing;) {
      const hint = timed(() => (playing = wasm.take_hint() === 1));
      slowestHint = Math.max(slowestHint, hint);
    }
    return time;
  });
  const median = percentile(times, 0.5).toFixed(1);
  report(
    `Generate level ${level}, 99th percentile (median ${median})`,
    percentile(times, 0.99),
    100,
    "ms",
  );
}
report(`Slowest hint in ${GAMES} games of level 10`, slowestHint, 200, "ms");
