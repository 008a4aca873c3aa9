// Times One Line's jobs in Chromium's worker, on dist/: a hint for every bundled level, which
// solves it, and Endless levels of difficulty 5, plain and with each rule.
// Usage: node scripts/bench.d/line-worker.js [LEVELS] [ENDLESS]

import { chromium } from "@playwright/test";

import { launchOptions } from "../lib/chromium.js";
import { percentile, report } from "../lib/figures.js";
import { serve } from "../lib/static-server.js";

const LAST_MAIN_LEVEL = 120;
const LAST_LEVEL = 204;
/** For each rule, a level that brings it into Endless, and how it shows in a level's JSON. */
const RULES = [
  { name: "order", lesson: 121, sign: '"order"' },
  { name: "gate", lesson: 133, sign: '"gate"' },
  { name: "one-way", lesson: 145, sign: '"one-way"' },
  { name: "twice", lesson: 157, sign: '"visits"' },
];
const LEVELS = Number(process.argv[2] ?? LAST_LEVEL);
const ENDLESS = Number(process.argv[3] ?? 30);

/** Runs in the page, and records the time from each job's message to its reply as a measure. */
function measureJobs() {
  const post = Worker.prototype.postMessage;
  /** @type {(this: Worker, message: Uint8Array[]) => void} */
  Worker.prototype.postMessage = function (message) {
    const [name] = new TextDecoder().decode(message[0]).match(/one-line\/\w+/) ?? [];
    const start = performance.now();
    if (name) {
      this.addEventListener("message", () => performance.measure(name, { start }), { once: true });
    }
    post.call(this, message);
  };
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} job
 * @returns {Promise<number>} How long the next such job takes, in milliseconds.
 */
async function timeOf(page, job) {
  await page.waitForFunction((name) => performance.getEntriesByName(name).length > 0, job);
  return page.evaluate((name) => {
    const [{ duration }] = performance.getEntriesByName(name);
    performance.clearMeasures(name);
    return duration;
  }, job);
}

/**
 * A page that starts each load with the main path open, and with no other save.
 * @param {import("@playwright/test").Browser} browser
 * @param {number[]} won The levels of the side chapters that are won.
 */
async function newPage(browser, won) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const saves = {
    "one-line-progress": { version: 1, completedLevels: [], highestUnlocked: LAST_MAIN_LEVEL + 1 },
    "triptych:one-line:side-chapters": { version: 1, completedLevels: won },
  };
  await page.addInitScript(measureJobs);
  await page.addInitScript((saves) => {
    if (location.protocol === "about:") return;
    localStorage.clear();
    for (const [key, save] of Object.entries(saves))
      localStorage.setItem(key, JSON.stringify(save));
  }, saves);
  return page;
}

/**
 * Times levels of difficulty 5, each in a new worker.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {number} count
 * @param {string} sign Only a level with this in its JSON counts.
 */
async function timeEndless(page, url, count, sign) {
  const times = [];
  // About half of the levels take a rule.
  for (let tries = 0; times.length < count; tries++) {
    if (tries > 20 * count) throw new Error(`Endless made too few levels with ${sign}`);
    await page.goto("about:blank");
    await page.goto(`${url}#/one-line/endless/5`);
    const time = await timeOf(page, "one-line/generate");
    await page.locator("[data-board]").waitFor();
    const saved = await page.evaluate(() => localStorage.getItem("triptych:one-line:endless"));
    if (saved?.includes(sign)) times.push(time);
  }
  await page.close();
  return times;
}

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
try {
  const sideLevels = Array.from(
    { length: LAST_LEVEL - LAST_MAIN_LEVEL },
    (_, at) => LAST_LEVEL - at,
  );
  const page = await newPage(browser, sideLevels);
  const solving = [];
  for (let id = LAST_LEVEL - LEVELS + 1; id <= LAST_LEVEL; id++) {
    await page.goto(`${site.url}#/one-line/${id}`);
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    solving.push(await timeOf(page, "one-line/hints"));
  }
  await page.close();

  const generating = await timeEndless(await newPage(browser, []), site.url, ENDLESS, '"elements"');

  report("One Line, solving a bundled level, median", percentile(solving, 0.5), 200, "ms");
  report("One Line, solving a bundled level, slowest", percentile(solving, 1), 200, "ms");
  report("One Line, generating difficulty 5, median", percentile(generating, 0.5), 150, "ms");
  report("One Line, generating difficulty 5, slowest", percentile(generating, 1), 2000, "ms");
  for (const { name, lesson, sign } of RULES) {
    const count = Math.ceil(ENDLESS / 3);
    const times = await timeEndless(await newPage(browser, [lesson]), site.url, count, sign);
    report(
      `One Line, generating difficulty 5 with ${name}, slowest`,
      percentile(times, 1),
      2000,
      "ms",
    );
  }
} finally {
  await browser.close();
  await site.stop();
}
