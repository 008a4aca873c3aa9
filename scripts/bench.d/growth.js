// Whether memory stays flat over a long visit, and time grows no faster than the data.

import { readFileSync } from "node:fs";

import { percentile, report } from "../lib/figures.js";
import { onPhone, putAway, settleOn, sudokuSaves } from "./lib/phone.js";

/** @typedef {import("./lib/phone.js").Phone} Phone */
/** @typedef {import("./lib/phone.js").Page} Page */

const ROUTES = `/ /sudoku /sudoku/history /chess /chess/play /one-line /one-line/1 /one-line/editor
  /settings /calendar /sudoku/techniques /about`.split(/\s+/);

/**
 * Changes route inside the page, and gives the time until `selector` has been painted.
 * @param {[string, string]} target
 * @returns {Promise<number>}
 */
async function goTo([route, selector]) {
  const start = performance.now();
  await new Promise((changed) => {
    addEventListener("hashchange", changed, { once: true });
    location.hash = route;
  });
  do await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  while (!document.querySelector(selector));
  return performance.now() - start;
}

/**
 * @param {Page} page
 * @param {string} route
 * @param {string} selector
 */
const visit = (page, route, selector) =>
  page.evaluate(goTo, /** @type {[string, string]} */ ([route, selector]));

/**
 * Element handles would keep old screens alive, so these wait without making any.
 * @param {Page} page
 * @param {string} selector
 * @param {boolean} present
 */
const until = (page, selector, present = true) =>
  page.waitForFunction(
    ([selector, present]) => Boolean(document.querySelector(selector)) === present,
    /** @type {const} */ ([selector, present]),
  );

/** @param {Page} page */
async function winSudoku(page) {
  await visit(page, "/sudoku", "[role=gridcell]");
  await page.evaluate(async () => {
    const { board, puzzle } = JSON.parse(localStorage["sudoku:current-session"]);
    for (const [index, cell] of document.querySelectorAll("[role=gridcell]").entries()) {
      const key = String(puzzle.solution.flat()[index]);
      if (String(board.flat()[index]) === key) continue;
      cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise((next) => setTimeout(next));
    }
  });
  await until(page, ".result-card");
  await page.evaluate(() =>
    document.querySelector(".result-card .primary")?.dispatchEvent(new MouseEvent("click")),
  );
  await until(page, ".result-card", false);
}

/** @param {Page} page */
async function winChess(page) {
  await visit(page, "/chess/mate-in-one", "[data-square]");
  await page.evaluate(async () => {
    const [move] = JSON.parse(localStorage["mate-in-one"]).line;
    const click = (/** @type {string} */ selector) =>
      document.querySelector(selector)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    click(`[data-square=${move.slice(0, 2)}]`);
    click(`[data-square=${move.slice(2, 4)}]`);
    await new Promise((next) => setTimeout(next));
    click(`.chess-promotion button:has([src$='${move.slice(4).toUpperCase()}.svg'])`);
  });
  await until(page, ".chess-tools.onward");
  await page.keyboard.press("]");
  await until(page, ".chess-tools.onward", false);
}

/** @param {Page} page */
async function winOneLine(page) {
  await visit(page, "/one-line/1", "[data-board]");
  const { x, y, width, height } = await page.evaluate(() =>
    document.querySelector("[data-board]")?.getBoundingClientRect().toJSON(),
  );
  await page.mouse.move(x + width / 6, y + height / 8);
  await page.mouse.down();
  await page.mouse.move(x + (width * 5) / 6, y + (height * 7) / 8);
  await page.mouse.up();
  await until(page, ".result-card");
}

/**
 * So many rounds of a win in each game and 15 route changes.
 * @param {Phone} phone
 * @param {number} rounds
 */
async function play({ page }, rounds) {
  for (let round = 0; round < rounds; round++) {
    for (const route of ROUTES) await visit(page, route, ".app main");
    for (const win of [winSudoku, winChess, winOneLine]) await win(page);
  }
}

/** Runs in the page, and keeps hold of the memory that the main wasm exports. */
function noteWasmMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiateStreaming(...args);
    Object.assign(window, { wasmMemory: made.instance.exports.memory });
    return made;
  };
}

/**
 * The page's JavaScript heap and wasm memory in kilobytes, and its count of DOM nodes.
 * @param {Phone} phone
 * @returns {Promise<{ kilobytes: number, nodes: number }>}
 */
async function footprint({ page, devtools }) {
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  const wasm = Number(await page.evaluate("wasmMemory.buffer.byteLength"));
  return { kilobytes: (usedSize + wasm) / 1024, nodes };
}

await onPhone(sudokuSaves(1000), async (phone) => {
  await phone.devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await phone.page.addInitScript(noteWasmMemory);
  await settleOn(phone.page, "#/about", ".credits");
  await play(phone, 10);
  const warm = await footprint(phone);
  await play(phone, 67);
  const after = await footprint(phone);
  console.log(`Memory after warm-up: ${Math.round(warm.kilobytes)} KB, ${warm.nodes} DOM nodes`);
  report(
    "Memory added by 201 games and 1,005 route changes",
    after.kilobytes - warm.kilobytes,
    512,
    "KB",
  );
  report("DOM nodes added by them", after.nodes - warm.nodes, 50, "  ");
});

/**
 * @param {number} count
 * @returns {Record<string, unknown>}
 */
function levelSaves(count) {
  const saved = JSON.parse(readFileSync("tests/fixtures/one-line/my-levels-v1.json", "utf8"));
  const levels = Array.from({ length: count }, (_, index) => ({
    ...saved.levels[0],
    key: index + 1,
  }));
  return { "triptych:one-line:levels": { ...saved, levels } };
}

/** @type {[string, (count: number) => Record<string, unknown>, number, [string, string]][]} */
const LISTS = [
  ["Sudoku records", sudokuSaves, 100, ["/sudoku/history", ".stats"]],
  ["saved levels", levelSaves, 20, ["/one-line/mine", ".page svg:not(.icon)"]],
];
for (const [name, saves, usual, target] of LISTS) {
  const medians = [];
  for (const count of [usual, 10 * usual]) {
    const times = [];
    for (let run = 0; run < 3; run++) {
      times.push(
        await onPhone(saves(count), async ({ page }) => {
          await settleOn(page, "#/about", ".credits");
          return page.evaluate(goTo, target);
        }),
      );
    }
    medians.push(percentile(times, 0.5));
  }
  report(`Time to list ten times ${usual} ${name}`, medians[1] / medians[0], 10, "× ");
}
await putAway();
