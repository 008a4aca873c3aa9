// What one move of the pointer costs in One Line, on dist/: judging it, inking it and laying it out.
// The line is the solution of the last level, drawn in very small steps.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions } from "../lib/chromium.js";
import { percentile, report } from "../lib/figures.js";
import { serve } from "../lib/static-server.js";

/** @typedef {{ x: number, y: number }} Point */

const POINTS = 11_000;
/** The page's clock is too coarse to time a single move. */
const MOVES_PER_SAMPLE = 50;

/** @type {{ id: number, boardWidth: number, solutionPath: Point[] }} */
const level = JSON.parse(readFileSync("puzzles/one-line/10-labyrinth.json", "utf8")).at(-1);

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
await page.addInitScript((highestUnlocked) => {
  const progress = { version: 1, completedLevels: [], highestUnlocked };
  localStorage.setItem("one-line-progress", JSON.stringify(progress));
}, level.id);
await page.goto(`${site.url}#/one-line/${level.id}`);

const board = page.locator("[data-board]");
const box = await board.boundingBox();
if (!box) throw new Error("The board did not appear.");
const scale = box.width / level.boardWidth;
const line = Array.from({ length: POINTS }, (_, index) => {
  const along = (index / POINTS) * (level.solutionPath.length - 1);
  const [from, to] = level.solutionPath.slice(Math.floor(along));
  return {
    x: box.x + scale * (from.x + (to.x - from.x) * (along % 1)),
    y: box.y + scale * (from.y + (to.y - from.y) * (along % 1)),
  };
});

await page.mouse.move(line[0].x, line[0].y);
await page.mouse.down();
const samples = await board.evaluate(
  async (surface, { line, moves }) => {
    const costs = [];
    for (let first = 0; first < line.length; first += moves) {
      const start = performance.now();
      for (const { x, y } of line.slice(first, first + moves)) {
        const move = { pointerId: 1, pointerType: "mouse", clientX: x, clientY: y };
        surface.dispatchEvent(new PointerEvent("pointermove", move));
        // Signals reach the page in a microtask.
        await Promise.resolve();
      }
      costs.push((performance.now() - start) / moves);
      await new Promise(requestAnimationFrame);
    }
    return costs;
  },
  { line, moves: MOVES_PER_SAMPLE },
);
const drawn = await page.locator(".line-ink path").count();
const phase = await board.getAttribute("data-phase");
await browser.close();
await site.stop();
if (phase !== "drawing" || drawn < 100) throw new Error("The line was not drawn to its end.");

for (const points of [1000, 10_000]) {
  const after = samples.slice(points / MOVES_PER_SAMPLE, (points + 1000) / MOVES_PER_SAMPLE);
  report(`One Line: a move with ${points} points drawn`, percentile(after, 0.5), 2, "ms");
}
