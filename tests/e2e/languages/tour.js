// Walks through every screen and dialog without reading a word, so that it works in any language.

import { readFileSync, readdirSync } from "node:fs";

import { Player } from "../support/player.js";
import { DOCUMENTS, FIRST_COLLECTION } from "../support/saves.js";
import { expect, open, seed } from "../support/test.js";

const routes = (text) => text.trim().split(/\s+/);

const ROUTES = {
  shell: routes(`/ /settings /settings/sudoku /settings/chess /settings/one-line /progress
    /about /calendar /nowhere`),
  sudoku: routes(`/sudoku /sudoku/home /sudoku/games /sudoku/history /sudoku/debrief /sudoku/import
    /sudoku/preferences /sudoku/techniques /sudoku/techniques/x-wing /sudoku/drills/x-wing
    /sudoku/daily-killer /sudoku/history/killer /sudoku/variant/cut
    /sudoku/daily/2999-01-01 /sudoku/play/123`),
  chess: routes(`/chess /chess/${FIRST_COLLECTION} /chess/rated /chess/review /chess/daily
    /chess/themes /chess/themes/fork /chess/dashboard /chess/play/storm /chess/play/streak
    /chess/play/storm/results /chess/play/cycles /chess/play/cycles/new /chess/play/mistakes
    /chess/play/analysis /chess/no-such-collection`),
  "one-line": routes(`/one-line /one-line/1 /one-line/1/picture /one-line/120 /one-line/ending
    /one-line/endless /one-line/endless/1 /one-line/editor /one-line/mine /one-line/shared/cut`),
};

export const AREAS = Object.keys(ROUTES);

/** These hold names that a player chose, or would change how a screen starts. */
const UNSEEDED = /settings|preferences|unfinished|chess:runs|one-line:(draft|levels|endless)/;

/**
 * Runs in the page. Lists the buttons of the top dialog or else the screen, one of each kind, or
 * presses one of them. A dialog's dangerous button is its last step, and is left alone.
 */
function buttons(toPress) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const kindOf = (button) =>
    button.matches(".icon-only")
      ? button.querySelector("svg").innerHTML
      : button.textContent.replace(/\d/g, "");
  const found = [...(dialog ?? document).querySelectorAll("button.button:enabled, summary")].filter(
    (button) => button.checkVisibility() && !button.matches("dialog .danger"),
  );
  if (toPress === undefined) return [...new Set(found.map(kindOf))];
  const button = found.find((button) => kindOf(button) === toPress);
  button?.click();
  return Boolean(button);
}

export class Tour {
  /** `inspect` runs in the page at each stop, and returns a list of what is wrong there. */
  constructor(page, inspect) {
    this.page = page;
    this.inspect = inspect;
    this.findings = new Map();
    this.stops = 0;
    this.dialogs = 0;
  }

  async #settle() {
    await this.page.waitForFunction(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return true;
    });
    await this.page.waitForFunction(
      () => document.querySelector(".app h1") && !document.querySelector(".app .loading"),
    );
  }

  async look() {
    await this.#settle();
    this.stops++;
    for (const finding of await this.page.evaluate(this.inspect)) {
      if (!this.findings.has(finding)) this.findings.set(finding, new URL(this.page.url()).hash);
    }
  }

  async visit(route) {
    await this.page.evaluate((hash) => {
      const visited = new Promise((resolve) => addEventListener("hashchange", resolve));
      if (location.hash !== hash) location.hash = hash;
      else dispatchEvent(new HashChangeEvent("hashchange"));
      return visited.then(() => {});
    }, `#${route}`);
    await this.#settle();
    await expect(this.page.locator(".game-board [aria-busy=true]")).toHaveCount(0);
  }

  #openDialogs() {
    return this.page.locator("dialog[open]").count();
  }

  /** Presses each button of a screen, and each button of the dialogs that those open. */
  async #explore(route) {
    await this.visit(route);
    await this.look();
    const address = this.page.url();
    const backToScreen = async () => {
      if (this.page.url() !== address || (await this.#openDialogs())) await this.visit(route);
    };
    for (const outer of await this.page.evaluate(buttons)) {
      await backToScreen();
      if (!(await this.page.evaluate(buttons, outer))) continue;
      await this.look();
      if (!(await this.#openDialogs())) continue;
      this.dialogs++;
      for (const [index, inner] of (await this.page.evaluate(buttons)).slice(1).entries()) {
        if (index > 0) {
          await backToScreen();
          await this.page.evaluate(buttons, outer);
          await this.#settle();
        }
        if (await this.page.evaluate(buttons, inner)) await this.look();
      }
    }
  }

  /** `say` gives the text of a message. */
  async walk(area, say) {
    const { page } = this;
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(() => (window.print = () => {}));
    // The engine would take the machine for itself.
    await page.route("**/packs/chess-engine/**", (route) => route.abort());
    const samples = DOCUMENTS.filter(({ key }) => !UNSEEDED.test(key));
    await seed(page, Object.fromEntries(samples.map(({ key, value }) => [key, value])));
    await open(page, "#/about");
    const press = (id) => page.getByRole("button", { name: say(id), exact: true }).click();
    await PLAY[area]?.(this, press);
    for (const route of ROUTES[area]) await this.#explore(route);
    expect(this.dialogs).toBeGreaterThan(0);
    return [...this.findings].map(([finding, route]) => `${route}: ${finding}`);
  }
}

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** What only playing shows: hints, a wrong move and a win. */
const PLAY = {
  async sudoku(tour, press) {
    const { sudoku } = Player.of(tour.page);
    const [starter] = readFileSync("puzzles/sudoku/starters.txt", "utf8").match(/[\d.]{81}/);
    await tour.visit(`/sudoku/play/${starter}`);
    await sudoku.begin();
    await press("sudoku_hint");
    for (const next of ["sudoku_show_more", "sudoku_show_answer", "sudoku_apply"]) {
      await tour.look();
      await press(next);
    }
    await sudoku.finish();
    await tour.look();
  },

  async chess(tour, press) {
    const { page } = tour;
    const [puzzle] = readJson("puzzles/chess/mate-in-two.json").puzzles;
    await tour.visit(`/chess/mate-in-two/${puzzle.id}`);
    for (const button of ["chess_hint", "chess_hint", "chess_solution"]) {
      await press(button);
      await tour.look();
    }
    await expect(page.locator(".chess-sheet .moves button:enabled")).toHaveCount(3);
    await tour.look();
  },

  async "one-line"(tour) {
    const { oneLine } = Player.of(tour.page);
    const [chapter] = readdirSync("puzzles/one-line").filter((name) => name.startsWith("01"));
    [oneLine.level] = readJson(`puzzles/one-line/${chapter}`);
    await oneLine.go("#/one-line/1", "[data-board]");
    await oneLine.finish();
    await tour.look();
  },
};
