// My mistakes, and the analysis board.

import { readFileSync } from "node:fs";

import { ChessPage } from "../chess/chess-page.js";
import { expect, open } from "../support/test.js";

export const SAMPLE = readFileSync("tests/fixtures/chess/games/sample.pgn", "utf8");
export const CHESS_COM = readFileSync("tests/fixtures/chess/games/chess-com.pgn");
export const CHESSBASE = readFileSync("tests/fixtures/chess/games/chessbase.pgn");
/** The engine shares the machine with other tests. */
export const PATIENTLY = { timeout: 60_000 };

export class MistakesPage extends ChessPage {
  open() {
    return open(this.page, "#/chess/play/mistakes");
  }

  choose(...texts) {
    const file = (text) => ({
      name: "games.pgn",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
    return this.page.locator("input[type=file]").setInputFiles(texts.map(file));
  }

  async add(...texts) {
    await this.open();
    await this.choose(...texts);
    await this.press("Find my mistakes");
    await expect(this.button("Add more games")).toBeVisible();
  }

  figure(name) {
    return this.page.locator(".stats > div", { hasText: name }).locator("dd");
  }

  expectDone() {
    return expect(this.page.getByText("Every game has been examined.")).toBeVisible(PATIENTLY);
  }
}

export class AnalysisPage extends ChessPage {
  constructor(page) {
    super(page);
    this.lines = page.getByRole("group", { name: "The engine’s best lines" }).getByRole("button");
    this.moves = page.getByRole("group", { name: "Moves and variations" });
    this.current = this.moves.locator("[aria-current]");
    this.bar = page.getByRole("meter", { name: "Evaluation" });
  }

  open() {
    return super.open("play/analysis");
  }

  async download() {
    await this.page.getByRole("button", { name: /Download the engine \(1\.\d\sMB\)/ }).click();
    await expect(this.lines).toHaveCount(3, PATIENTLY);
  }

  async paste(text) {
    await this.press("Open");
    await this.page.getByLabel("Paste a FEN or PGN").fill(text);
    await this.press("Analyse");
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  async tap(...squares) {
    for (const square of squares) await this.square(square).tap();
  }

  expectMoves(text) {
    const shown = async () => (await this.moves.getByRole("button").allTextContents()).join(" ");
    return expect.poll(shown).toBe(text);
  }

  /** How many arrows and circles there are in one ink. */
  expectShapes(ink, count) {
    const path = this.page.locator(`.chess-shapes .${ink}`);
    const drawn = async () => (await path.getAttribute("d"))?.match(/M/g)?.length ?? 0;
    return expect.poll(drawn, PATIENTLY).toBe(count);
  }
}
