// The Sudoku screen as a player uses it, and the saves that tests start from.

import { readFileSync } from "node:fs";

import { expect, open, seed, stored } from "../support/test.js";

export const SESSION_KEY = "sudoku:current-session";
export const HISTORY_KEY = "sudoku:history";
export const PREFERENCES_KEY = "sudoku:preferences";

/** A save in the documented form. The session's first row is `...367198`, solved by 2, 5, 4. */
export function fixture(name) {
  return JSON.parse(readFileSync(`tests/fixtures/sudoku/${name}.json`, "utf8"));
}

export const SAMPLE_CLUES = fixture("session").puzzle.grid.flat().join("");

/** The sample session with only its first cell, a 2, left to fill. */
export function almostSolved() {
  const session = fixture("session");
  session.board = structuredClone(session.puzzle.solution);
  session.board[0][0] = 0;
  for (const cell of session.cells.flat()) cell.value = session.board[cell.row][cell.col];
  delete session.history;
  return session;
}

/** Records a minute apart. The oldest is at level 1, and is the fastest by far. */
export function manyRecords(count) {
  return Array.from({ length: count }, (_, index) => ({
    recordId: `game-${index}`,
    completedAt: 1_700_000_000_000 + index * 60_000,
    totalTime: index === 0 ? 30_000 : 200_000 + ((index * 7919) % 1000) * 500,
    errorCount: index % 4,
    difficultyLevel: (index % 10) + 1,
    puzzleId: SAMPLE_CLUES.replace("0", "2"),
    isPersonalBest: { fastestTime: index < 10, fewestErrors: index < 10 },
  }));
}

export class SudokuPage {
  constructor(page) {
    this.page = page;
    this.cells = page.getByRole("gridcell");
    this.timer = page.getByRole("timer");
    this.veil = page.getByRole("heading", { name: "Paused" });
    this.result = page.getByRole("region", { name: "Result" });
    this.panel = page.getByRole("region", { name: "Help with this board" });
  }

  /** Opens the board, after storing `saves` if there are any. */
  static async open(page, saves) {
    if (saves) await seed(page, saves);
    await open(page, "#/sudoku");
    const sudoku = new SudokuPage(page);
    await expect(sudoku.cells).toHaveCount(81);
    return sudoku;
  }

  static openSample(page, others = {}) {
    return SudokuPage.open(page, { [SESSION_KEY]: fixture("session"), ...others });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  cell(index) {
    return this.cells.nth(index);
  }

  /** The middle of a cell, on the page. */
  async centre(index) {
    const { x, y, width, height } = await this.cell(index).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async expectSelected(indices) {
    const selected = () =>
      this.cells.evaluateAll((cells) =>
        cells.flatMap((cell, index) => (cell.ariaSelected === "true" ? [index] : [])),
      );
    await expect.poll(selected).toEqual(indices);
  }

  saved() {
    return stored(this.page, SESSION_KEY);
  }

  async reload() {
    await this.page.reload();
    await expect(this.cells).toHaveCount(81);
  }

  async enter(index, keys) {
    await this.cell(index).click();
    await this.page.keyboard.press(keys);
  }

  /** The cells that are not yet right, each as its index and its answer. */
  async answers() {
    const { board, puzzle } = await this.saved();
    const digits = board.flat();
    return [...puzzle.solution.flat().entries()].filter(([at, answer]) => digits[at] !== answer);
  }

  async startLevel(level) {
    const before = (await this.saved()).sessionId;
    await this.button("New game").click();
    await this.page.getByRole("slider").fill(String(level));
    await this.button("Start").click();
    await expect.poll(async () => (await this.saved()).sessionId).not.toBe(before);
  }

  async openFromMenu(name) {
    await this.button("Menu").click();
    await this.page.getByRole("link", { name }).click();
  }

  /** Finishes the game on screen by keyboard alone. */
  async win() {
    const { keyboard } = this.page;
    await keyboard.press("ArrowRight");
    let { row, col } = (await this.saved()).selectedCell;
    for (const [index, answer] of await this.answers()) {
      for (; row !== Math.floor(index / 9); row = (row + 1) % 9) await keyboard.press("ArrowDown");
      for (; col < index % 9; col++) await keyboard.press("ArrowRight");
      for (; col > index % 9; col--) await keyboard.press("ArrowLeft");
      await keyboard.press(String(answer));
    }
    await expect(this.result).toBeVisible();
  }
}
