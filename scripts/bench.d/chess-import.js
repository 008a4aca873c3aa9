// Imports a Lichess-style CSV file in Chromium, on dist/, and then opens, scrolls and filters it.
// Usage: node scripts/bench.d/chess-import.js [ROWS]

import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "../lib/chromium.js";
import { report } from "../lib/figures.js";
import { serve } from "../lib/static-server.js";

const ROWS = Number(process.argv[2] ?? 1_000_000);
const HEADER =
  "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";

/**
 * Cycles through the bundled puzzles of several moves, whose first move stands for the opponent's.
 * @param {string} file
 */
function writeRows(file) {
  /** @type {{ fen: string, solution: string[], rating: number, tags: string[] }[]} */
  const puzzles = readdirSync("puzzles/chess")
    .flatMap((name) => JSON.parse(readFileSync(`puzzles/chess/${name}`, "utf8")).puzzles)
    .filter(({ solution }) => solution.length >= 5)
    .map((puzzle) => ({ ...puzzle, solution: puzzle.solution.slice(0, -1) }));
  let text = HEADER;
  for (let row = 0; row < ROWS; row++) {
    const { fen, solution, rating, tags } = puzzles[row % puzzles.length];
    const id = row.toString(36).padStart(5, "0");
    const source = `https://example.org/game/${id}#48`;
    text += `${id},${fen},${solution.join(" ")},${rating},80,90,1234,${tags.join(" ")},${source},\n`;
    if (text.length > 1 << 22 || row === ROWS - 1) {
      appendFileSync(file, text);
      text = "";
    }
  }
}

/**
 * The resident memory of the largest renderer, which holds the page and its workers.
 * @param {import("@playwright/test").CDPSession} browser
 * @returns {Promise<number>} In megabytes.
 */
async function rendererMemory(browser) {
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" });
  return Math.max(...sizes.trim().split(/\s+/).map(Number)) / 1024;
}

/**
 * @param {() => Promise<unknown>} work
 * @returns {Promise<number>} In milliseconds.
 */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const folder = mkdtempSync(path.join(tmpdir(), "triptych-import-"));
const file = path.join(folder, "puzzles.csv");
const site = await serve("dist");
// A private window would keep IndexedDB in memory, so the profile is a real one.
const context = await chromium.launchPersistentContext(path.join(folder, "profile"), {
  ...launchOptions,
  viewport: { width: 390, height: 844 },
});
try {
  writeRows(file);
  const browser = await /** @type {import("@playwright/test").Browser} */ (
    context.browser()
  ).newBrowserCDPSession();
  const page = context.pages()[0];
  page.setDefaultTimeout(600_000);
  await page.goto(`${site.url}#/chess`);
  await page.getByRole("heading", { name: "Collections" }).waitFor();
  await page.getByRole("button", { name: "Import", exact: true }).click();

  const idle = await rendererMemory(browser);
  let peak = idle;
  const sampler = setInterval(
    async () => (peak = Math.max(peak, await rendererMemory(browser))),
    250,
  );
  const importing = await timed(async () => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByRole("button", { name: "Add to library" }).click();
    await page.getByText(`${ROWS.toLocaleString("en")} puzzles imported.`).waitFor();
  }).finally(() => clearInterval(sampler));

  console.log(`Imported ${ROWS} rows at ${Math.round(ROWS / (importing / 1000))} a second.`);
  console.log(`The renderer held ${idle.toFixed(0)} MB before, and ${peak.toFixed(0)} MB at most.`);
  report("Chess import, per 20,000 CSV rows", (importing / ROWS) * 20_000, 1000, "ms");
  report("Chess import, memory above the idle page", peak - idle, 200, "MB");

  const status = page.locator(".library-list [role=status]");
  /** @type {Record<string, () => Promise<unknown>>} */
  const steps = {
    "Opening the collection": async () => {
      await page.getByRole("link", { name: "Play", exact: true }).click();
      await page.locator("[data-square=e4]").waitFor();
    },
    "Opening its list": async () => {
      await page.getByRole("button", { name: "Puzzle list" }).click();
      await status.getByText(/\d puzzles/).waitFor();
    },
    "Scrolling to the end": async () => {
      await page
        .locator(".library-viewport")
        .evaluate((list) => list.scrollTo(0, list.scrollHeight));
      await page.getByText(ROWS.toLocaleString("en"), { exact: true }).waitFor();
    },
  };
  for (const [name, step] of Object.entries(steps)) {
    console.log(`${name} took ${Math.round(await timed(step))} ms.`);
  }

  /**
   * @param {string} name
   * @param {string} option
   */
  const filter = async (name, option) => {
    const before = await status.innerText();
    return timed(async () => {
      await page.getByRole("combobox", { name }).selectOption(option);
      await status
        .filter({ hasText: /\d puzzle/, hasNotText: new RegExp(`^${before}$`) })
        .waitFor();
    });
  };
  const slowest = Math.max(await filter("Difficulty", "Advanced"), await filter("Theme", "fork"));
  report(`Chess, filtering ${ROWS.toLocaleString("en")} imported puzzles`, slowest, 1000, "ms");
} finally {
  await context.close();
  await site.stop();
  rmSync(folder, { recursive: true });
}
