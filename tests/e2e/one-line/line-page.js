// One Line Too Many, as a player sees and touches it. Points are [x, y] in board units.

import { readFileSync, readdirSync } from "node:fs";

import { expect, open, seed } from "../support/test.js";
import { Touchscreen } from "../support/touch.js";

export const PROGRESS = "one-line-progress";
export const SIDE_PROGRESS = "triptych:one-line:side-chapters";

/** Wins "First Steps". */
export const FIRST_LINE = [
  [50, 50],
  [150, 200],
  [250, 350],
];

export function bundledLevel(id) {
  const folder = "puzzles/one-line";
  const read = (file) => JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .flatMap(read)
    .find((level) => level.id === id);
}

export function solutionOf(level) {
  return level.solutionPath.map(({ x, y }) => [x, y]);
}

export class LinePage {
  #touchscreen;

  constructor(page) {
    this.page = page;
    this.board = page.locator("[data-board]");
    this.message = page.locator(".line-message");
    this.counter = page.locator(".line-counter");
    this.ink = this.board.locator(".line-ink");
    this.violation = this.board.locator(".line-violation");
    this.result = page.getByRole("region", { name: "Result" });
    this.announcer = page.locator("[data-announcer]");
  }

  async open(route = "#/one-line/1") {
    await open(this.page, route);
    await expect(this.board).toBeVisible();
  }

  /** Saves progress in which every level before `id` is won. */
  async reach(id) {
    const completedLevels = Array.from({ length: id - 1 }, (_, index) => index + 1);
    await seed(this.page, { [PROGRESS]: { version: 1, completedLevels, highestUnlocked: id } });
  }

  /** Saves progress in which every level is won. */
  async finishAll() {
    const from = (first, length) => Array.from({ length }, (_, index) => first + index);
    await seed(this.page, {
      [PROGRESS]: { version: 1, completedLevels: from(1, 120), highestUnlocked: 121 },
      [SIDE_PROGRESS]: { version: 1, completedLevels: from(121, 84) },
    });
  }

  /** Opens `level` in the place of level 1. */
  async openInstead(level) {
    const json = [{ ...level, id: 1 }];
    await this.page.route("**/puzzles/one-line/01-*", (route) => route.fulfill({ json }));
    await this.open();
  }

  /** How many pixels of the caption do not fit under the board. */
  hiddenText() {
    return this.message.evaluate((box) => box.scrollHeight - box.clientHeight);
  }

  /** Wins level 1 from a fresh profile. */
  async win() {
    await this.open();
    await this.drawWithMouse(FIRST_LINE);
    await expect(this.result).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name });
  }

  /** A figure on the result card. */
  stat(name) {
    return this.result.locator(`dt:text-is("${name}") + dd`);
  }

  elements(state) {
    return this.board.locator(`[data-state="${state}"]`);
  }

  async onScreen(points) {
    const box = await this.board.boundingBox();
    const viewBox = await this.board.locator("svg").first().getAttribute("viewBox");
    const [width, height] = viewBox.split(" ").slice(2).map(Number);
    return points.map(([x, y]) => ({
      x: box.x + (x / width) * box.width,
      y: box.y + (y / height) * box.height,
    }));
  }

  async touchscreen() {
    return (this.#touchscreen ??= await Touchscreen.of(this.page));
  }

  /** Puts a finger down and moves it through `points`, without lifting it. */
  async press([first, ...rest], finger = 0) {
    const [start] = await this.onScreen([first]);
    await (await this.touchscreen()).down(start, finger);
    await this.drag(rest, finger);
  }

  async drag(points, finger = 0) {
    const touchscreen = await this.touchscreen();
    for (const point of await this.onScreen(points)) await touchscreen.move(point, finger);
  }

  async lift(finger = 0) {
    await (await this.touchscreen()).up(finger);
  }

  async draw(points) {
    await this.press(points);
    await this.lift();
  }

  async drawWithMouse(points) {
    const [first, ...rest] = await this.onScreen(points);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  async type(key, times = 1) {
    for (let count = 0; count < times; count++) await this.page.keyboard.press(key);
  }

  /** Asks for all three hints, and returns the line that the last one shows. */
  async revealLine() {
    for (const name of ["Hint", "Next hint", "Show line"]) await this.button(name).click();
    await expect(this.button("Hide hint")).toBeVisible();
    return this.hintedRoute();
  }

  async hintedRoute() {
    const path = await this.board.locator(".line-ghost").getAttribute("d");
    return [...path.matchAll(/([\d.]+) ([\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
  }
}
