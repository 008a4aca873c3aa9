// How long a first visit and a return visit take on a slow phone.

import { percentile, report } from "../lib/figures.js";
import { onPhone, putAway, settleOn, sudokuSaves } from "./lib/phone.js";

const RUNS = 5;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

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

const first = [];
const returning = [];
for (let run = 0; run < RUNS; run++) {
  first.push(
    await onPhone({}, async ({ page, devtools }) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
      return timeUntil(page, ".app .game-card a", () => page.goto("./"));
    }),
  );
  returning.push(
    await onPhone(sudokuSaves(1000), async ({ page }) => {
      await settleOn(page, "#/sudoku", "[role=gridcell]");
      await page.goto("about:blank");
      return timeUntil(page, "[role=gridcell]", () => page.goto("./#/sudoku"));
    }),
  );
}
await putAway();

report(
  "First visit, to the frame",
  percentile(
    first.map(({ painted }) => painted),
    0.5,
  ),
  1000,
  "ms",
);
report(
  "First visit, to a working control",
  percentile(
    first.map(({ shown }) => shown),
    0.5,
  ),
  3000,
  "ms",
);
report(
  "Return visit, to a saved game",
  percentile(
    returning.map(({ shown }) => shown),
    0.5,
  ),
  500,
  "ms",
);
