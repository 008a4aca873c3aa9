// What a first visit downloads, and how long it and a return visit take on a slow phone.

import { percentile, report } from "../lib/figures.js";
import { putAway, onPhone, served, settleOn, sudokuSaves } from "./lib/phone.js";

const RUNS = 5;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const BOARDS = [
  { name: "Sudoku", route: "#/sudoku", selector: "[role=gridcell]", kilobytes: 260, millis: 2500 },
  { name: "chess", route: "#/chess/play", selector: "[data-square]", kilobytes: 340, millis: 3000 },
  {
    name: "One Line",
    route: "#/one-line/1",
    selector: "[data-board]",
    kilobytes: 280,
    millis: 3000,
  },
];

/**
 * From the start of navigation to the frame after `selector` appears, and to the first paint.
 * @param {import("./lib/phone.js").Page} page
 * @param {string} selector
 * @param {() => Promise<unknown>} navigate
 * @returns {Promise<{ shown: number, painted: number }>}
 */
async function timeUntil(page, selector, navigate) {
  await page.addInitScript((selector) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark("shown")));
    });
    observer.observe(document, { childList: true, subtree: true });
  }, selector);
  await navigate();
  const times = await page.waitForFunction(
    () => {
      const [shown, painted] = ["shown", "first-contentful-paint"].map(
        (name) => performance.getEntriesByName(name)[0]?.startTime,
      );
      return shown && painted ? { shown, painted } : undefined;
    },
    undefined,
    { polling: 250 },
  );
  return (await times.jsonValue()) ?? { shown: NaN, painted: NaN };
}

/**
 * @param {string} route
 * @param {string} selector What shows that it can be played.
 */
async function firstVisit(route, selector) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const measured = onPhone({}, async ({ page, devtools }) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
      served.length = 0;
      const times = await timeUntil(page, selector, () => page.goto(`./${route}`));
      const shownAt = times.shown + (await page.evaluate(() => performance.timeOrigin));
      // Whatever was asked for by then counts in full, whoever asked.
      const bytes = served.reduce((sum, { at, bytes }) => sum + (at <= shownAt ? bytes : 0), 0);
      return { ...times, kilobytes: bytes / 1000 };
    });
    runs.push(await measured);
  }
  return runs;
}

/** @param {number[]} samples */
const median = (samples) => percentile(samples, 0.5);

const home = await firstVisit("#/", ".app .game-card a");
report("First visit, to the frame", median(home.map((it) => it.painted)), 1000, "ms");
report("First visit, to Home", median(home.map((it) => it.shown)), 2500, "ms");

for (const { name, route, selector, kilobytes, millis } of BOARDS) {
  const runs = await firstVisit(route, selector);
  report(`Before a first ${name} board`, median(runs.map((it) => it.kilobytes)), kilobytes, "KB");
  report(`First visit, to a ${name} board`, median(runs.map((it) => it.shown)), millis, "ms");
}

const returning = [];
for (let run = 0; run < RUNS; run++) {
  const { shown } = await onPhone(sudokuSaves(1000), async ({ page }) => {
    await settleOn(page, "#/sudoku", "[role=gridcell]");
    await page.goto("about:blank");
    return timeUntil(page, "[role=gridcell]", () => page.goto("./#/sudoku"));
  });
  returning.push(shown);
}
report("Return visit, to a saved game", median(returning), 400, "ms");
await putAway();
