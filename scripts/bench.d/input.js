// How long an input takes on a slow phone, and whether work in the worker blocks the page.

import { percentile, report } from "../lib/figures.js";
import { onPhone, putAway, settleOn, sudokuSaves } from "./lib/phone.js";

/** @typedef {import("./lib/phone.js").Page} Page */

const RUNS = 3;
/** A level 9 puzzle, with 61 cells to mark. */
const HARD_CLUES =
  "000807003060004700090000000009020000300000010000006400700000000000500208000960040";

/**
 * Times each event from its first listener, through the app's handlers, saving and page updates,
 * to the end of layout.
 * @param {Page} page
 * @param {string[]} events
 * @param {() => Promise<void>} play
 * @returns {Promise<number[]>}
 */
async function timeEvents(page, events, play) {
  const times = await page.evaluateHandle((events) => {
    /** @type {number[]} */
    const times = [];
    let start = 0;
    for (const name of events) {
      addEventListener(name, () => (start = performance.now()), { capture: true });
      addEventListener(name, () => {
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
      });
    }
    return times;
  }, events);
  await play();
  return times.jsonValue();
}

/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * Fills the undo history with notes on every cell, then types digits over them.
 * @param {Page} page
 */
async function sudokuInputs(page) {
  await settleOn(page, "#/sudoku", "[role=gridcell]");
  await page.getByRole("gridcell").first().click();
  await press(page, "Fill notes");
  await page.getByRole("gridcell").first().click();
  const type = async () => {
    for (let step = 0; step < 60; step++) await page.keyboard.press(String((step % 9) + 1));
  };
  await type();
  return timeEvents(page, ["keydown"], type);
}

/**
 * Puts notes, corner marks and two colours in every cell of a hard puzzle, with tints, struck
 * candidates and a highlight.
 * @param {Page} page
 */
async function markEverything(page) {
  await settleOn(page, `#/sudoku/play/${HARD_CLUES}`, "[role=gridcell]");
  await page.getByRole("gridcell").first().click();
  const type = async (/** @type {string} */ keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await type("f Control+a m 1 2 9 o 1 4 t 6 1 t 2 9 s 8 l 3 Escape ArrowRight");
  const everyLayer = /notes .* corner marks .* in .* coloured .* highlighted/;
  await page.getByRole("gridcell", { name: everyLayer }).first().waitFor();
  return type;
}

/**
 * A round of digits, marks in each layer, arrows, Undo and Erase, on a board that has every layer.
 * @param {Page} page
 */
async function markedSudokuKeys(page) {
  const type = await markEverything(page);
  const rounds = async () => {
    for (let round = 0; round < 9; round++) {
      const digit = round + 1;
      await type(`2 5 Delete Shift+Digit${digit} Shift+ArrowDown m ${digit} o ${digit} o`);
      await type(`${digit} Control+z ArrowUp`);
    }
  };
  await rounds();
  return timeEvents(page, ["keydown"], rounds);
}

/**
 * Taps the cells of that board, and for each a layer and a key of the pad.
 * @param {Page} page
 */
async function markedSudokuTaps(page) {
  await markEverything(page);
  // A locator's own tap would run Playwright's checks inside the event that is timed.
  const tap = async (/** @type {import("@playwright/test").Locator} */ target) => {
    const box = await target.boundingBox();
    if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  };
  const layers = ["Digit", "Corner", "Notes", "Colour"];
  const rounds = async () => {
    for (let round = 0; round < 54; round++) {
      await tap(page.locator("[role=gridcell]:not(.clue)").nth(round));
      if (round % 6 === 0) {
        await tap(page.getByRole("button", { name: layers[(round / 6) % 4], exact: true }));
      }
      await tap(page.locator(".sudoku-key").nth(round % 9));
    }
  };
  await rounds();
  const times = await timeEvents(page, ["pointerdown", "click"], rounds);
  // A cell acts as the finger comes down, and a button as it lifts: a tap is both.
  return times.flatMap((time, index) => (index % 2 === 0 ? [] : [times[index - 1] + time]));
}

/**
 * Drags along each row of that board. Each move crosses a cell.
 * @param {Page} page
 */
async function markedSudokuDrags(page) {
  await markEverything(page);
  const { x = 0, y = 0, width = 0 } = (await page.getByRole("grid").boundingBox()) ?? {};
  const middle = (/** @type {number} */ index) => (width * (index + 0.5)) / 9;
  return timeEvents(page, ["pointerdown", "pointermove"], async () => {
    for (let row = 0; row < 9; row++) {
      for (let column = 0; column < 9; column++) {
        await page.mouse.move(x + middle(column), y + middle(row));
        if (column === 0) await page.mouse.down();
      }
      await page.mouse.up();
    }
  });
}

/** @param {Page} page */
async function chessInputs(page) {
  await settleOn(page, "#/chess/play", "[data-square]");
  const key = decodeURIComponent(page.url().split("#/chess/")[1]);
  return timeEvents(page, ["pointerdown"], async () => {
    for (let puzzle = 0; puzzle < 30; puzzle++) {
      await page
        .getByText(/(White|Black) to move/)
        .first()
        .waitFor();
      const { line } = await page.evaluate((key) => JSON.parse(localStorage[key]), key);
      for (const square of [line[0].slice(0, 2), line[0].slice(2, 4)]) {
        // A locator's own click would run Playwright's checks inside the event that is timed.
        const box = await page.locator(`[data-square=${square}]`).boundingBox();
        if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      }
      await page.getByRole("button", { name: /^Next/ }).last().click();
      await page.waitForFunction(
        ([key, old]) =>
          JSON.parse(localStorage[key]).line[0] !== old ||
          JSON.parse(localStorage[key]).moveCursor === 0,
        [key, line[0]],
      );
    }
  });
}

/**
 * Scribbles in an empty corner of the first level, and times the moves after `points` of them.
 * @param {Page} page
 * @param {number} points
 */
async function lineInputs(page, points) {
  await settleOn(page, "#/one-line/1", "[data-board]");
  const { x = 0, y = 0, width = 0 } = (await page.locator("[data-board]").boundingBox()) ?? {};
  const centre = { x: x + width * 0.7, y: y + width * 0.22, radius: width * 0.15 };
  await page.mouse.move(centre.x, centre.y);
  await page.mouse.down();
  // The earlier points are made in the page: real input would take a frame for each.
  await page.locator("[data-board]").evaluate((board, [{ x, y, radius }, points]) => {
    for (let step = 0; step < points; step++) {
      const [clientX, clientY] = [x + radius * Math.cos(step / 5), y + radius * Math.sin(step / 7)];
      const init = {
        clientX,
        clientY,
        pointerId: 1,
        pointerType: "mouse",
        buttons: 1,
        bubbles: true,
      };
      board.dispatchEvent(new PointerEvent("pointermove", init));
    }
  }, /** @type {const} */ ([centre, points]));
  return timeEvents(page, ["pointermove"], async () => {
    for (let step = 0; step < 100; step++) {
      await page.mouse.move(
        centre.x + centre.radius * Math.cos(step / 3),
        centre.y + centre.radius * Math.sin(step / 4),
      );
    }
  });
}

/**
 * The longest task of the main thread during generation, hints and an import.
 * @param {Page} page
 * @returns {Promise<number>} 0 if none reached the 50 ms at which the browser reports one.
 */
async function longestTask(page) {
  /** @param {() => Promise<unknown>} work */
  const longestDuring = async (work) => {
    const tasks = await page.evaluateHandle(() => {
      const tasks = [0];
      new PerformanceObserver((list) =>
        tasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: "longtask" });
      return tasks;
    });
    await work();
    return Math.max(...(await tasks.jsonValue()));
  };
  await settleOn(page, "#/sudoku", "[role=gridcell]");
  await press(page, "New game");
  await page.getByRole("slider").fill("8");
  const start = await page.getByRole("button", { name: "Start", exact: true }).elementHandle();
  const sudoku = await longestDuring(async () => {
    await start?.click();
    await page.waitForFunction(() =>
      localStorage["sudoku:current-session"].includes('"difficultyLevel":8'),
    );
    await page.keyboard.press("h");
    await page.waitForSelector("[aria-label='Help with this board'] button");
  });
  await page.goto("./#/chess");
  await press(page, "Import");
  const rows = Array.from(
    { length: 20_000 },
    (_, row) => `p${row},6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1,g8h8 a1a8,900,fork\n`,
  );
  const file = { name: "rows.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("")) };
  await page.locator("dialog[open] input[type=file]").setInputFiles(file);
  const add = await page.getByRole("button", { name: "Add to library" }).elementHandle();
  const chess = await longestDuring(async () => {
    await add?.click();
    await page.waitForSelector("dialog[open] a.primary");
  });
  return Math.max(sudoku, chess);
}

/**
 * @param {(page: Page) => Promise<number>} measure
 * @returns {Promise<number>}
 */
async function medianOfRuns(measure) {
  const tries = Array.from({ length: 1000 }, (_, index) => {
    const at = 1_700_000_000_000 + index * 60_000;
    return ["club-tactics", `puzzle-${index}`, at, index % 3 > 0, true, 1400, ["fork", "endgame"]];
  });
  const trainer = { version: 1, tries, reviews: [] };
  const saves = { ...sudokuSaves(1000), "triptych:chess:trainer": trainer };
  const figures = [];
  for (let run = 0; run < RUNS; run++)
    figures.push(await onPhone(saves, ({ page }) => measure(page)));
  return percentile(figures, 0.5);
}

/** @type {[string, (page: Page) => Promise<number[]>][]} */
const INPUTS = [
  ["Sudoku digit", sudokuInputs],
  ["Sudoku key, with every layer in use", markedSudokuKeys],
  ["Sudoku tap, with every layer in use", markedSudokuTaps],
  ["Sudoku drag, with every layer in use", markedSudokuDrags],
  ["Chess tap", chessInputs],
  ["One Line move after 1,000 points", (page) => lineInputs(page, 1000)],
  ["One Line move after 10,000 points", (page) => lineInputs(page, 10_000)],
];
for (const [name, inputs] of INPUTS) {
  const figure = await medianOfRuns(async (page) => percentile(await inputs(page), 0.95));
  report(`${name}, 95th percentile`, figure, 16, "ms");
}
report("Longest task in generation, hints and import", await medianOfRuns(longestTask), 50, "ms");
await putAway();
