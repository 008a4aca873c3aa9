// What one move of the pointer costs in One Line, on dist/, in CPU time of the main thread. The line
// is the solution of the last level, drawn in very small steps.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions } from "../lib/chromium.js";
import { report } from "../lib/figures.js";
import { serve } from "../lib/static-server.js";

/** @typedef {{ x: number, y: number }} Point */

const FRAMES = 120;
const POINTS = 10_000 + FRAMES;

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

const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

/** Milliseconds of CPU so far: for the moves themselves, and for everything including paint. */
async function spent() {
  const { metrics } = await devtools.send("Performance.getMetrics");
  /** @param {string} wanted */
  const millis = (wanted) => 1000 * (metrics.find(({ name }) => name === wanted)?.value ?? NaN);
  return {
    moves: millis("ScriptDuration") + millis("RecalcStyleDuration") + millis("LayoutDuration"),
    frames: millis("TaskDuration"),
  };
}

/**
 * @param {Point[]} points
 * @param {boolean} paced Whether each move gets a frame of its own.
 */
function drawThrough(points, paced) {
  return board.evaluate(
    async (surface, { points, paced }) => {
      for (const { x, y } of points) {
        const move = { pointerId: 1, pointerType: "mouse", clientX: x, clientY: y };
        surface.dispatchEvent(new PointerEvent("pointermove", move));
        if (paced) await new Promise(requestAnimationFrame);
      }
      await new Promise(requestAnimationFrame);
    },
    { points, paced },
  );
}

await page.mouse.move(line[0].x, line[0].y);
await page.mouse.down();
let drawn = 0;
for (const length of [1000, 10_000]) {
  await drawThrough(line.slice(drawn, length), false);
  drawn = length + FRAMES;
  const before = await spent();
  await drawThrough(line.slice(length, drawn), true);
  const after = await spent();
  report(
    `One Line: a move, ${length} points drawn`,
    (after.moves - before.moves) / FRAMES,
    2,
    "ms",
  );
  report("  and its whole frame", (after.frames - before.frames) / FRAMES, 16, "ms");
}
const paths = await page.locator(".line-ink path").count();
const phase = await board.getAttribute("data-phase");
await browser.close();
await site.stop();
if (phase !== "drawing" || paths < 100) throw new Error("The line was not drawn to its end.");
