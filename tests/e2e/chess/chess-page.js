// The screen on which a chess puzzle is played.

import { readFileSync } from "node:fs";

import { expect, open, stored } from "../support/test.js";

export const RULINGS = JSON.parse(readFileSync("tests/fixtures/chess/rulings.json", "utf8"));

const EVENTS = ["load", "move", "hint", "complete", "persistence-warning"];
const PROMOTIONS = { q: "queen", n: "knight", r: "rook", b: "bishop" };

export { serveCollection as bundleOnly } from "../chess-library/library-page.js";

export class ChessPage {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("grid", { name: /Chessboard/ });
    this.prompt = page.getByRole("region", { name: "What to do" });
    this.sheet = page.getByRole("group", { name: "Moves and themes" });
    this.status = page.locator(".chess-status");
    this.announcer = page.locator("[data-announcer]");
  }

  /** Keeps every `puzzle:*` event of each page load from now on. */
  recordEvents() {
    return this.page.addInitScript((names) => {
      window.puzzleEvents = [];
      for (const name of names) {
        addEventListener(`puzzle:${name}`, ({ detail }) =>
          window.puzzleEvents.push({ name, detail }),
        );
      }
    }, EVENTS);
  }

  events(name) {
    return this.page.evaluate(
      (name) =>
        window.puzzleEvents.filter((event) => event.name === name).map(({ detail }) => detail),
      name,
    );
  }

  async open(route) {
    await open(this.page, `#/chess/${route}`);
    await expect(this.board).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await expect(this.board).toBeVisible();
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  expectPiece(square, piece) {
    return expect(this.square(square)).toHaveAttribute(
      "aria-label",
      new RegExp(`^${square}, ${piece}`),
    );
  }

  expectTurn() {
    return expect(this.prompt).toContainText(/(White|Black) to move/);
  }

  expectSolved() {
    return expect(this.prompt.getByRole("heading")).toHaveText("Solved");
  }

  /** Waits for the player's turn, and clicks out each move, given as `e2e4` or `e7e8n`. */
  async play(...moves) {
    for (const move of moves) {
      await this.expectTurn();
      await this.square(move.slice(0, 2)).click();
      await this.square(move.slice(2, 4)).click();
      if (move[4]) await this.press(PROMOTIONS[move[4]]);
    }
  }

  /** The saved place in a collection, or in a trainer mode such as `rated`. */
  async place(route) {
    const unfinished = await stored(this.page, "triptych:chess:unfinished");
    return unfinished?.puzzles.find(({ mode }) => mode === route) ?? stored(this.page, route);
  }

  /** Solves the puzzle on the board, from the line in its save. */
  async solve() {
    await this.expectTurn();
    let route = decodeURIComponent(new URL(this.page.url()).hash.replace("#/chess/", ""));
    if (route === "daily")
      route += `/${await this.page.evaluate(() => new Date().toLocaleDateString("sv"))}`;
    const { line, moveCursor } = await this.place(route);
    await this.play(...line.slice(moveCursor).filter((_, index) => index % 2 === 0));
    await this.expectSolved();
  }

  /** Wins the first bundled puzzle, from a fresh profile. */
  async win() {
    await this.open("play");
    await this.solve();
  }
}
