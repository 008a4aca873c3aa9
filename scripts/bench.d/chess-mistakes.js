// My mistakes: its speed and memory, and how well it finds them. It needs the corpus, Stockfish and zstd.
// Usage: node scripts/bench.d/chess-mistakes.js [--games N] [--drops N] [--forge PATH] [PART...]
// The part "timed" wants a quiet machine. "confirmed" and "found" count nodes, and take minutes.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

import { chromium } from "@playwright/test";

import { launchOptions } from "../lib/chromium.js";
import { report } from "../lib/figures.js";
import { serve } from "../lib/static-server.js";
import { BROWSER_BUILD, NATIVE, search, winningChances } from "./lib/stockfish.js";

/** @typedef {{ fen: string, sourcePgn: string, mistake: { played: string } }} Puzzle */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "10" },
    drops: { type: "string", default: "30" },
    forge: { type: "string" },
  },
});
const GAMES = "../shared/corpus/chess/games";
const EXPORT = `${GAMES}/one-player-export.pgn`;
const LEAST_LOSS = 0.3;
const DECIDED = 0.55;
const TIMED_GAMES = 5;
const ENGINES = { natively: NATIVE, "the browser's engine": BROWSER_BUILD };

/** @param {string} text */
const split = (text) => text.split(/(?=^\[Event )/m);
const exported = split(readFileSync(EXPORT, "utf8")).filter((game) => game.includes('"Standard"'));
const fortyMovers = exported
  .filter((game) => / 39\. /.test(game) && !/ 42\. /.test(game))
  .slice(0, TIMED_GAMES);

/**
 * @param {string[]} games
 * @param {string} engine
 * @returns {{ puzzles: Puzzle[], seconds: number }} With the CPU time of forge and its engine.
 */
function forge(games, engine) {
  const timed = 'TIMEFORMAT="%U %S"; time "$0" chess mistakes - --player Player --engine "$1"';
  const program = values.forge ?? "target/release/forge";
  const run = spawnSync("bash", ["-c", timed, program, engine], {
    input: games.join("\n"),
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (run.status !== 0) throw new Error(run.stderr);
  const [user, system] = (run.stderr.trim().split("\n").at(-1) ?? "").split(" ").map(Number);
  return { puzzles: JSON.parse(run.stdout).puzzles, seconds: user + system };
}

/**
 * @param {string} name
 * @param {number} count
 * @param {number} total
 * @param {number} target In percent.
 */
function reportShare(name, count, total, target) {
  const percent = (100 * count) / total;
  const verdict = percent >= target ? "" : "  UNDER";
  console.log(
    `${name.padEnd(52)}${percent.toFixed(1).padStart(7)} %  target ${target}  (${count} of ${total})${verdict}`,
  );
}

/**
 * @param {string} name
 * @param {Puzzle[]} puzzles
 */
async function confirm(name, puzzles) {
  const positions = puzzles.flatMap(({ fen, mistake }) => [fen, `${fen} moves ${mistake.played}`]);
  const chances = (await search(positions, 1_000_000)).map((result) => result.chances);
  const confirmed = puzzles.filter(({ fen, mistake }, index) => {
    const [before, after] = [chances[2 * index], -chances[2 * index + 1]];
    if (fitsRule(before, after, LEAST_LOSS)) return true;
    console.error(`  ${mistake.played} in ${fen}: ${before.toFixed(2)} to ${after.toFixed(2)}`);
    return false;
  });
  reportShare(name, confirmed.length, puzzles.length, 95);
}

/**
 * @param {number} before
 * @param {number} after
 * @param {number} loss
 */
function fitsRule(before, after, loss) {
  return before - after >= loss && before > -DECIDED && after < DECIDED;
}

/**
 * The half-moves at which Lichess's evaluation drops by 0.5 or more, from 0.
 * @param {string} game
 * @returns {{ ply: number, before: number, after: number }[]}
 */
function dropsIn(game) {
  const chances = [...game.matchAll(/\[%eval (#?)(-?[\d.]+)/g)].map(([, mate, value]) =>
    mate ? Math.sign(Number(value)) : winningChances(100 * Number(value)),
  );
  const swings = chances.map((after, ply) => {
    const sign = ply % 2 ? -1 : 1;
    return { ply, before: sign * (chances[ply - 1] ?? after), after: sign * after };
  });
  return swings.filter(({ before, after }) => fitsRule(before, after, 0.5));
}

/** Takes games from the start of the file, each for the side with its first drop. */
function found() {
  const file = execFileSync("zstd", ["-dc", `${GAMES}/strong-analysed.pgn.zst`], {
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  const [games, wanted] = [/** @type {string[]} */ ([]), new Map()];
  for (const game of split(file)) {
    const drops = /\[(FEN|Variant "[^S])/.test(game) ? [] : dropsIn(game);
    if (drops.length === 0 || wanted.size >= Number(values.drops)) continue;
    const [side, link] = [drops[0].ply % 2, `https://example.org/${games.length}`];
    for (const { ply, before, after } of drops.filter(({ ply }) => ply % 2 === side)) {
      wanted.set(`${link} ${ply}`, `${before.toFixed(2)} to ${after.toFixed(2)}`);
    }
    const moves = game.replace(/^\[.*\]\r?$/gm, "").replace(/\{[^}]*\}/g, "");
    games.push(`[Site "${link}"]\n[${side ? "Black" : "White"} "Player"]\n\n${moves}`);
  }
  for (const [name, engine] of Object.entries(ENGINES)) {
    const missed = new Map(wanted);
    for (const { fen, sourcePgn } of forge(games, engine).puzzles) {
      const [, turn, , , , move] = fen.split(" ");
      missed.delete(`${sourcePgn} ${2 * Number(move) - (turn === "w" ? 2 : 1)}`);
    }
    for (const [place, swing] of missed) console.error(`  ${place}: ${swing}`);
    reportShare(`Drops of 0.5 found, ${name}`, wanted.size - missed.size, wanted.size, 85);
  }
}

/**
 * Adds games in a fresh profile, and times them until `until` shows.
 * @param {string} site
 * @param {string} games
 * @param {string} until
 * @returns {Promise<{ seconds: number, megabytes: number }>}
 */
async function inBrowser(site, games, until) {
  const browser = await chromium.launch(launchOptions);
  try {
    const [page, devtools] = [await browser.newPage(), await browser.newBrowserCDPSession()];
    const memory = async () => {
      const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
      const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
      const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
      return Math.max(...sizes.trim().split(/\s+/).map(Number)) / 1024;
    };
    page.setDefaultTimeout(100_000);
    await page.goto(`${site}#/chess/play/mistakes`);
    await page.waitForSelector("[data-offline=ready]", { state: "attached" });
    const [idle, start] = [await memory(), performance.now()];
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(games) });
    await page.getByRole("button", { name: "Find my mistakes" }).click();
    await page.waitForSelector(until);
    const seconds = (performance.now() - start) / 1000;
    // A WebAssembly memory never shrinks, and the engine is still there.
    const megabytes = (await memory()) - idle;
    return { seconds, megabytes };
  } finally {
    await browser.close();
  }
}

async function browser() {
  const site = await serve("dist");
  try {
    const first = await inBrowser(
      site.url,
      readFileSync(EXPORT, "utf8"),
      'button[aria-disabled=false]:has-text("Solve")',
    );
    report("The first puzzle of the export, in Chromium", first.seconds, 15, "s");
    const all = await inBrowser(
      site.url,
      fortyMovers.join(""),
      "text=Every game has been examined.",
    );
    report("A 40-move game, in Chromium", all.seconds / fortyMovers.length, 10, "s");
    report(
      "Memory that the engine and the worker add",
      Math.max(first.megabytes, all.megabytes),
      200,
      "MB",
    );
  } finally {
    await site.stop();
  }
}

/** @type {Record<string, () => unknown>} */
const PARTS = {
  async timed() {
    const { seconds } = forge(fortyMovers, NATIVE);
    report("A 40-move game, natively, in CPU time", seconds / fortyMovers.length, 4, "s");
    await browser();
  },
  /** Each engine has its own games, so that the sample is twice as wide. */
  async confirmed() {
    const count = Number(values.games);
    for (const [index, [name, engine]] of Object.entries(ENGINES).entries()) {
      const { puzzles } = forge(exported.slice(index * count, (index + 1) * count), engine);
      await confirm(`Puzzles confirmed, ${name}`, puzzles);
    }
  },
  found,
};

if (!values.forge) execFileSync("scripts/forge", ["--version"], { stdio: "inherit" });
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name]();
