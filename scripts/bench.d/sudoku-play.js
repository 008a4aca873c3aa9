// How long a player waits for a new game and for a hint, in Chromium, on dist/.

import { chromium } from "@playwright/test";

import { launchOptions } from "../lib/chromium.js";
import { percentile, report } from "../lib/figures.js";
import { serve } from "../lib/static-server.js";

/** A moment of play, in which the next puzzle is prepared. */
const THINKING_MILLIS = 1500;

/** Each level of a variant is started this often, since its puzzle is searched for on the spot. */
const VARIANT_ROUNDS = 4;

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block" });

/**
 * Presses a button, and times in the page how long it takes an element's text to change.
 * @param {string} name
 * @param {string} selector
 * @returns {Promise<number>} In milliseconds.
 */
function timePress(name, selector) {
  return page.getByRole("button", { name, exact: true }).evaluate((button, selector) => {
    const text = () => document.querySelector(selector)?.textContent;
    const before = text();
    const start = performance.now();
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (text() === before) return;
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      /** @type {HTMLElement} */ (button).click();
    });
  }, selector);
}

await page.goto("./#/sudoku");
await page.getByRole("grid").waitFor();
const starts = [];
for (let level = 1; level <= 10; level++) {
  await page.waitForTimeout(THINKING_MILLIS);
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("slider").fill(String(level));
  starts.push(await timePress("Start", "[role=grid]"));
}
const hints = [];
while (!(await page.getByRole("region", { name: "Result" }).isVisible())) {
  hints.push(await timePress("Hint", ".sudoku-panel"));
  for (let stage = 0; stage < 3; stage++) await page.keyboard.press("h");
}
report("Sudoku: New Game, the slowest of ten levels", Math.max(...starts), 100, "ms");
report("Sudoku: a hint at level 10, median", percentile(hints, 0.5), 200, "ms");
report("Sudoku: a hint at level 10, slowest", Math.max(...hints), 200, "ms");
for (const kind of ["Killer", "Sudoku X", "Jigsaw"]) {
  const times = [];
  for (let round = 0; round < 5 * VARIANT_ROUNDS; round++) {
    await page.getByRole("button", { name: "New game" }).click();
    await page.getByRole("radio", { name: kind }).check();
    await page.getByRole("slider").fill(String((round % 5) + 1));
    times.push(await timePress("Start", ".sudoku-board"));
  }
  report(`Sudoku: New Game, the slowest ${kind} of five levels`, Math.max(...times), 1000, "ms");
}
await browser.close();
await site.stop();
