// Plays each game through its public markup and saves alone, so it works in any browser.

import { readFileSync, readdirSync } from "node:fs";

import { expect } from "@playwright/test";

import { pageDriver } from "./drivers.js";
import { FIRST_COLLECTION } from "./saves.js";

class Game {
  constructor(driver) {
    this.driver = driver;
  }

  until(script, argument) {
    const message = `waiting for ${script}`;
    return expect
      .poll(() => this.driver.evaluate(script, argument), {
        message,
        timeout: 30_000,
        intervals: [30],
      })
      .toBeTruthy();
  }

  async go(route, selector) {
    await this.until(() => Boolean(document.querySelector(".app")));
    await this.driver.evaluate((route) => void (location.hash = route), route);
    await this.until((selector) => Boolean(document.querySelector(selector)), selector);
  }

  async stored(key) {
    return JSON.parse(await this.driver.evaluate((key) => localStorage.getItem(key), key));
  }

  /** The boxes of the elements that match, in order. */
  boxes(selector) {
    return this.driver.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].map((found) =>
          found.getBoundingClientRect().toJSON(),
        ),
      selector,
    );
  }

  click({ x, y, width, height }) {
    return this.driver.stroke([{ x: x + width / 2, y: y + height / 2 }]);
  }

  async win() {
    await this.begin();
    await this.finish();
  }
}

/** The one solution of 81 digits with 0 for empty, by plain backtracking. */
function solve(digits) {
  const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
  const sees = (a, b) =>
    a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || box(a) === box(b);
  const cell = digits.indexOf(0);
  if (cell < 0) return digits;
  for (let digit = 1; digit <= 9; digit++) {
    if (digits.some((other, at) => other === digit && sees(at, cell))) continue;
    const solved = solve(digits.with(cell, digit));
    if (solved) return solved;
  }
  return null;
}

class Sudoku extends Game {
  name = "Sudoku";
  key = "sudoku:current-session";

  async begin() {
    await this.go("#/sudoku", "[data-game=sudoku] main [role=gridcell]");
    await expect.poll(async () => (await this.digits()).some(Boolean)).toBe(true);
  }

  digits() {
    return this.driver.evaluate(() =>
      [...document.querySelectorAll("[role=gridcell]")].map((cell) => Number(cell.textContent)),
    );
  }

  /** Enters the right digit in the first `count` empty cells. */
  async step(count = 1) {
    const digits = await this.digits();
    const solution = solve(digits);
    const cells = await this.boxes("[role=gridcell]");
    for (const cell of [...digits.keys()].filter((cell) => !digits[cell]).slice(0, count)) {
      await this.click(cells[cell]);
      await this.driver.press(String(solution[cell]));
    }
  }

  async finish() {
    await this.step(81);
    await this.until(() => Boolean(document.querySelector(".result-card")));
  }

  async wins() {
    return (await this.stored("sudoku:history"))?.length ?? 0;
  }
}

class Chess extends Game {
  name = "chess";
  key = FIRST_COLLECTION;

  async begin() {
    await this.driver.evaluate(() => {
      addEventListener("puzzle:load", ({ detail }) => (window.loadedPuzzle = detail));
    });
    await this.go(`#/chess/${this.key}`, "[data-square]");
  }

  async finish() {
    const prompt = (words) =>
      new RegExp(words).test(document.querySelector("[aria-label='What to do']")?.textContent);
    const { line } = await this.driver.evaluate(() => window.loadedPuzzle.session);
    for (const move of line.filter((_, index) => index % 2 === 0)) {
      await this.until(prompt, "to move");
      for (const square of [move.slice(0, 2), move.slice(2, 4)]) {
        await this.click((await this.boxes(`[data-square=${square}]`))[0]);
      }
    }
    await this.until(prompt, "Solved");
  }

  async wins() {
    return (await this.stored(this.key))?.solvedPuzzles.length ?? 0;
  }
}

const LEVELS = readdirSync("puzzles/one-line")
  .filter((file) => file.endsWith(".json"))
  .flatMap((file) => JSON.parse(readFileSync(`puzzles/one-line/${file}`, "utf8")));

class OneLine extends Game {
  name = "One Line";
  key = "one-line-progress";

  async begin(id = 1) {
    this.level = LEVELS.find((level) => level.id === id);
    await this.go(`#/one-line/${id}`, "[data-board]");
    await this.until(
      (name) => document.querySelector("h1")?.textContent.includes(name),
      this.level.name,
    );
  }

  async finish() {
    const { boardWidth, solutionPath } = this.level;
    const [box] = await this.boxes("[data-board]");
    const scale = box.width / boardWidth;
    await this.driver.stroke(
      solutionPath.map(({ x, y }) => ({ x: box.x + x * scale, y: box.y + y * scale })),
    );
    await this.until(() => Boolean(document.querySelector(".result-card")));
  }

  async wins() {
    return (await this.stored(this.key))?.completedLevels.length ?? 0;
  }
}

export class Player {
  static of(page) {
    return new Player(pageDriver(page));
  }

  constructor(driver) {
    this.sudoku = new Sudoku(driver);
    this.chess = new Chess(driver);
    this.oneLine = new OneLine(driver);
    this.games = [this.sudoku, this.chess, this.oneLine];
  }
}
