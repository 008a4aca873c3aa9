// Chromium as a slow phone, with the release build served with Brotli.

import { readFileSync } from "node:fs";
import path from "node:path";

import { chromium, expect } from "@playwright/test";

import { launchOptions } from "../../lib/chromium.js";
import { brotli } from "../../lib/figures.js";
import { serve } from "../../lib/static-server.js";
import { filesUnder } from "../../site/files.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ page: Page, devtools: import("@playwright/test").CDPSession }} Phone */

const CPU_SLOWDOWN = 4;

const compressed = new Map(
  filesUnder("dist").map((file) => [file, brotli(path.join("dist", file))]),
);
const site = await serve("dist", { headers: { "content-encoding": "br" } });
/** @type {{ file: string, at: number, bytes: number }[]} Every request so far. */
export const served = [];
site.read = async (/** @type {string} */ file) => {
  const body = compressed.get(file);
  if (!body) throw new Error(`no ${file}`);
  served.push({ file, at: Date.now(), bytes: body.length });
  return body;
};
const browser = await chromium.launch(launchOptions);

/**
 * Runs `work` in a fresh profile that holds `saves`.
 * @template T
 * @param {Record<string, unknown>} saves
 * @param {(phone: Phone) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function onPhone(saves, work) {
  const localStorage = Object.entries(saves).map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  const context = await browser.newContext({
    baseURL: site.url,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
  });
  try {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    return await work({ page, devtools });
  } finally {
    await context.close();
  }
}

export async function putAway() {
  await browser.close();
  await site.stop();
}

/** The files of the packs that follow the core by themselves. */
const packFiles = [...compressed.keys()].filter((file) => /^packs\/(?!chess-engine)/.test(file));

/** @param {Page} page */
const uncachedPackFiles = (page) =>
  page.evaluate(async (files) => {
    const found = await Promise.all(files.map((file) => caches.match(file)));
    return files.filter((_, index) => !found[index]);
  }, packFiles);

/**
 * Opens a route once the first visit's downloads are over, so that they do not disturb what is
 * measured next.
 * @param {Page} page
 * @param {string} route
 * @param {string} selector What shows that the screen is there.
 */
export async function settleOn(page, route, selector) {
  await page.goto(`./${route}`);
  await page.waitForSelector("[data-offline=ready]", { state: "attached" });
  await expect.poll(() => uncachedPackFiles(page), { timeout: 120_000 }).toEqual([]);
  await page.waitForSelector(selector);
}

/**
 * A saved Sudoku, and a history of so many records.
 * @param {number} count
 * @returns {Record<string, unknown>}
 */
export function sudokuSaves(count) {
  const session = JSON.parse(readFileSync("tests/fixtures/sudoku/session.json", "utf8"));
  const history = Array.from({ length: count }, (_, index) => ({
    recordId: `game-${index}`,
    completedAt: 1_700_000_000_000 + index * 60_000,
    totalTime: 200_000 + ((index * 7919) % 1000) * 500,
    errorCount: index % 4,
    difficultyLevel: (index % 10) + 1,
    puzzleId: session.puzzle.grid.flat().join(""),
    isPersonalBest: { fastestTime: false, fewestErrors: false },
  }));
  return { "sudoku:current-session": session, "sudoku:history": history };
}
