// How soon Storm's next puzzle is on the screen, on a slow phone.

import { percentile, report } from "../lib/figures.js";
import { onPhone, putAway, settleOn } from "./lib/phone.js";

/** @typedef {import("./lib/phone.js").Page} Page */

const RUNS = 3;
const PUZZLES = 25;
const PROMOTIONS = new Map([
  ["q", "queen"],
  ["n", "knight"],
  ["r", "rook"],
  ["b", "bishop"],
]);

/**
 * The milliseconds from each touch that ends a puzzle to the painting of the next one.
 * @param {Page} page
 * @returns {Promise<number[]>}
 */
async function waits(page) {
  await settleOn(page, "#/chess/play/storm", "[data-square]");
  const times = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    let touched = 0;
    addEventListener("pointerdown", (event) => (touched = event.timeStamp), { capture: true });
    addEventListener("puzzle:load", () => {
      const start = touched;
      // A task that is queued from an animation frame runs once that frame has been painted.
      requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
    });
    return times;
  });
  for (let solved = 0; solved < PUZZLES; solved++) {
    /** @type {string[]} */
    const line = await page.evaluate(
      () => JSON.parse(localStorage["triptych:chess:runs"]).runs[0].run.place.line,
    );
    for (const move of line.filter((_, index) => index % 2 === 0)) {
      for (const square of [move.slice(0, 2), move.slice(2, 4)]) {
        const box = await page.locator(`[data-square=${square}]`).boundingBox();
        if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      }
      const name = PROMOTIONS.get(move[4]);
      if (name) await page.getByRole("button", { name, exact: true }).click();
    }
    await page.waitForFunction(
      ([times, solved]) => times.length > solved,
      /** @type {const} */ ([times, solved]),
    );
  }
  return times.jsonValue();
}

const runs = [];
for (let run = 0; run < RUNS; run++) runs.push(await onPhone({}, ({ page }) => waits(page)));
for (const [name, share] of /** @type {const} */ ([
  ["median", 0.5],
  ["95th percentile", 0.95],
])) {
  report(`Storm's next puzzle, ${name}`, percentile(runs.flat(), share), 100, "ms");
}
await putAway();
