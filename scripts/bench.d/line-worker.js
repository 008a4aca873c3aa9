// Times One Line's jobs in Chromium's worker, on dist/: a hint for every bundled level, which
// solves it, and Endless levels of difficulty 5.
// Usage: node scripts/bench.d/line-worker.js [LEVELS] [ENDLESS]

import { chromium } from "@playwright/test";

import { launchOptions } from "../lib/chromium.js";
import { percentile, report } from "../lib/figures.js";
import { serve } from "../lib/static-server.js";

const LAST_LEVEL = 120;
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

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.addInitScript(measureJobs);
  await page.addInitScript((highestUnlocked) => {
    if (location.protocol === "about:") return;
    localStorage.clear();
    const progress = { version: 1, completedLevels: [], highestUnlocked };
    localStorage.setItem("one-line-progress", JSON.stringify(progress));
  }, LAST_LEVEL);

  const solving = [];
  for (let id = LAST_LEVEL - LEVELS + 1; id <= LAST_LEVEL; id++) {
    await page.goto(`${site.url}#/one-line/${id}`);
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    solving.push(await timeOf(page, "one-line/hints"));
  }

  const generating = [];
  for (let count = 0; count < ENDLESS; count++) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#/one-line/endless/5`);
    generating.push(await timeOf(page, "one-line/generate"));
  }

  report("One Line, solving a bundled level, median", percentile(solving, 0.5), 200, "ms");
  report("One Line, solving a bundled level, slowest", percentile(solving, 1), 200, "ms");
  report("One Line, generating difficulty 5, median", percentile(generating, 0.5), 150, "ms");
  report("One Line, generating difficulty 5, slowest", percentile(generating, 1), 2000, "ms");
} finally {
  await browser.close();
  await site.stop();
}
