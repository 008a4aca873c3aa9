// The coach's screens as a player uses them.

import { readFileSync } from "node:fs";

import { expect, open } from "../support/test.js";
import { SudokuPage } from "./sudoku-page.js";

export const DRILLS_KEY = "triptych:sudoku:drills";

/** A hint's panel on the game screen. */
export class HintPage extends SudokuPage {
  constructor(page) {
    super(page);
    this.words = this.panel.locator(".words");
    this.main = this.panel.locator(".button.primary");
    this.arrows = page.locator(".sudoku-links g");
  }

  /** Starts the puzzle that a technique's lesson is taken from. */
  static async openPuzzleOf(page, technique) {
    const lessons = readFileSync("puzzles/sudoku/lessons.txt", "utf8").split("\n");
    const [, clues] = lessons.find((line) => line.startsWith(`${technique} `)).split(" ");
    await open(page, `#/sudoku/play/${clues.replaceAll(".", "0")}`);
    const hints = new HintPage(page);
    await expect(hints.cells).toHaveCount(81);
    return hints;
  }

  /** Applies hints until one is a chain, and stops at its pattern. `onPage` sees each page. */
  async goToChain(onPage = async () => {}) {
    for (;;) {
      await this.page.keyboard.press("h");
      await this.panel.waitFor();
      for (let stage = 0; stage < 3; stage++) {
        await onPage();
        if ((await this.main.textContent()) === "First link") return;
        await this.page.keyboard.press("h");
      }
    }
  }
}

/** In the page: whatever of the panel or the board is cut off or covered. */
export function panelFaults() {
  const box = (element) => element.getBoundingClientRect();
  const [panel, words, board] = [".sudoku-panel", ".words", ".sudoku-board"].map((it) =>
    document.querySelector(it),
  );
  const isOutside = ({ left, top, right, bottom }) =>
    Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  const faults = {
    "words cut off": words.scrollHeight > words.clientHeight + 1,
    "off the screen": [panel, board, ...panel.querySelectorAll(".button")].map(box).some(isOutside),
    "board covered": box(panel).top < box(board).bottom && box(panel).left < box(board).right,
  };
  return Object.keys(faults).flatMap((it) => (faults[it] ? [`${it}: ${words.textContent}`] : []));
}

const HOUSES = [
  (index) => Math.floor(index / 9),
  (index) => index % 9,
  (index) => Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3),
];

export class DrillPage extends SudokuPage {
  constructor(page) {
    super(page);
    this.verdict = page.getByRole("region", { name: "The drill's answer" });
  }

  static async open(page, technique) {
    await open(page, `#/sudoku/drills/${technique}`);
    const drill = new DrillPage(page);
    await expect(drill.cells).toHaveCount(81);
    return drill;
  }

  /** Reads a naked pair off the board, and gives what it removes as cells and digits. */
  async nakedPairRemovals() {
    const notes = await this.cells.evaluateAll((cells) =>
      cells.map((cell) => [...cell.querySelectorAll(".note")].map((it) => it.textContent).sort()),
    );
    const cells = [...notes.keys()];
    const pairs = cells.filter((it) => notes[it].length === 2);
    for (const [a, b] of pairs.flatMap((a) => pairs.map((b) => [a, b]))) {
      if (a === b || String(notes[a]) !== String(notes[b])) continue;
      const shared = HOUSES.filter((house) => house(a) === house(b));
      const removals = cells
        .filter((it) => it !== a && it !== b && shared.some((house) => house(it) === house(a)))
        .flatMap((it) => notes[it].filter((n) => notes[a].includes(n)).map((n) => [it, n]));
      if (removals.length > 0) return removals;
    }
    throw new Error("The board has no naked pair");
  }
}
