// My mistakes: its speed and memory, and how well it finds them. It needs the corpus, Stockfish and zstd.
// Usage: node scripts/bench.d/chess-mistakes.js [--games N] [--drops N] [--forge PATH] [PART...]
// The parts are speed, confirmed, found and browser.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

import { chromium } from "@playwright/test";

import { launchOptions } from "../lib/chromium.js";
import { report } from "../lib/figures.js";
import { serve } from "../lib/static-server.js";
import { judge, winningChances } from "./lib/stockfish.js";

/** @typedef {{ fen: string, sourcePgn: string, mistake: { played: string } }} Puzzle */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "30" },
    drops: { type: "string", default: "80" },
    forge: { type: "string" },
  },
});
const GAMES = "../shared/corpus/chess/games";
const EXPORT = `${GAMES}/one-player-export.pgn`;
const LEAST_LOSS = 0.3;
const DECIDED = 0.55;
const TIMED_GAMES = 5;

/** @param {string} text */
const split = (text) => text.split(/(?=^\[Event )/m);
const exported = split(readFileSync(EXPORT, "utf8")).filter((game) => game.includes('"Standard"'));
const fortyMovers = exported
  .filter((game) => / 39\. /.test(game) && !/ 42\. /.test(game))
  .slice(0, TIMED_GAMES);

/**
 * @param {string[]} games
 * @returns {{ puzzles: Puzzle[], seconds: number }} With the CPU time of forge and its engine.
 */
function forge(games) {
  const timed = 'TIMEFORMAT="%U %S"; time "$0" chess mistakes - --player Player';
  const program = values.forge ?? "target/release/forge";
  const run = spawnSync("bash", ["-c", timed, program], {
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
  const chances = await judge(positions, 1_000_000);
  const confirmed = puzzles.filter((_, index) =>
    fitsRule(chances[2 * index], -chances[2 * index + 1], LEAST_LOSS),
  );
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
 * @returns {number[]}
 */
function dropsIn(game) {
  const chances = [...game.matchAll(/\[%eval (#?)(-?[\d.]+)/g)].map(([, mate, value]) =>
    mate ? Math.sign(Number(value)) : winningChances(100 * Number(value)),
  );
  return [...chances.keys()].filter((ply) => {
    const sign = ply % 2 ? -1 : 1;
    return ply > 0 && fitsRule(sign * chances[ply - 1], sign * chances[ply], 0.5);
  });
}

/** Takes games from the start of the file, each for the side with its first drop. */
function found() {
  const file = execFileSync("zstd", ["-dc", `${GAMES}/strong-analysed.pgn.zst`], {
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  const [games, wanted] = [/** @type {string[]} */ ([]), new Set()];
  for (const game of split(file)) {
    const drops = /\[(FEN|Variant "[^S])/.test(game) ? [] : dropsIn(game);
    if (drops.length === 0 || wanted.size >= Number(values.drops)) continue;
    const [side, link] = [drops[0] % 2, `https://example.org/${games.length}`];
    for (const ply of drops) if (ply % 2 === side) wanted.add(`${link} ${ply}`);
    const moves = game.replace(/^\[.*\]\r?$/gm, "").replace(/\{[^}]*\}/g, "");
    games.push(`[Site "${link}"]\n[${side ? "Black" : "White"} "Player"]\n\n${moves}`);
  }
  const hits = forge(games).puzzles.filter(({ fen, sourcePgn }) => {
    const [, turn, , , , move] = fen.split(" ");
    return wanted.has(`${sourcePgn} ${2 * Number(move) - (turn === "w" ? 2 : 1)}`);
  });
  reportShare("Lichess's drops of 0.5 that are found", hits.length, wanted.size, 85);
}

/**
 * Adds games in a fresh profile, and times them until `until` shows.
 * @param {string} site
 * @param {string} games
 * @param {string} until
 * @returns {Promise<{ seconds: number, megabytes: number, puzzles: Puzzle[] }>}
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
    page.setDefaultTimeout(280_000);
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
    return { seconds, megabytes, puzzles: await page.evaluate(storedPuzzles) };
  } finally {
    await browser.close();
  }
}

/** @returns {Promise<Puzzle[]>} The first chunk of the collection. It runs in the page. */
async function storedPuzzles() {
  /** @param {IDBRequest} request */
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("triptych"));
  /** @param {string} key */
  const get = (key) => result(database.transaction("entries").objectStore("entries").get(key));
  const head = JSON.parse(await get("chess/head/my-game-mistakes"));
  const chunk = await get(`chess/data/${head.import}/puzzles/0`);
  return JSON.parse(`[${chunk.trim().replaceAll("\n", ",")}]`);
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
    await confirm("Those games' puzzles that are confirmed", all.puzzles);
  } finally {
    await site.stop();
  }
}

/** @type {Record<string, () => unknown>} */
const PARTS = {
  speed: () =>
    report(
      "A 40-move game, natively, in CPU time",
      forge(fortyMovers).seconds / fortyMovers.length,
      4,
      "s",
    ),
  confirmed: () =>
    confirm(
      "Puzzles that a million nodes confirm",
      forge(exported.slice(0, Number(values.games))).puzzles,
    ),
  found,
  browser,
};

if (!values.forge) execFileSync("scripts/forge", ["--version"], { stdio: "inherit" });
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name]();
