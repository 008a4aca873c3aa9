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

/** Runs in the page. Opens an address afresh, and waits for its board. */
async function goTo(hash) {
  const visited = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  if (location.hash !== hash) location.hash = hash;
  else dispatchEvent(new HashChangeEvent("hashchange"));
  await visited;
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (document.querySelector(".app .loading, .game-board [aria-busy=true]"));
}

/** Runs in the page. Waits until a screen is drawn and nothing on it is loading. */
async function settled() {
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!document.querySelector(".app h1") || document.querySelector(".app .loading"));
}

export class Tour {
  /** `inspect` runs in the page at each stop, and returns a list of what is wrong there. */
  constructor(page, inspect) {
    this.page = page;
    this.inspect = inspect;
    this.findings = new Map();
    this.dialogs = 0;
  }

  /** Runs `action` in the page and, once the screen has settled, notes what is wrong with it. */
  async #stop(action = () => {}, argument = "") {
    const { hash, found, ...state } = await this.page.evaluate(`(async () => {
      const outcome = await (${action})(${JSON.stringify(argument)});
      await (${settled})();
      const isInDialog = Boolean(document.querySelector("dialog[open]"));
      const found = (${this.inspect})();
      return { outcome, isInDialog, found, hash: location.hash, kinds: (${buttons})() };
    })()`);
    for (const finding of found) if (!this.findings.has(finding)) this.findings.set(finding, hash);
    return { hash, ...state };
  }

  look() {
    return this.#stop();
  }

  visit(route) {
    return this.#stop(goTo, `#${route}`);
  }

  /** Presses each button of a screen, and each button of the dialogs that those open. */
  async #explore(route) {
    const screen = await this.visit(route);
    let now = screen;
    const pressOnScreen = async (kind) => {
      if (now.hash !== screen.hash || now.isInDialog) await this.visit(route);
      return (now = await this.#stop(buttons, kind));
    };
    for (const outer of screen.kinds) {
      const { outcome, isInDialog, kinds } = await pressOnScreen(outer);
      if (!outcome || !isInDialog) continue;
      this.dialogs++;
      for (const [index, inner] of kinds.slice(1).entries()) {
        if (index > 0) await pressOnScreen(outer);
        now = await this.#stop(buttons, inner);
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
    // A wide screen lists the moves a second time, beside the board.
    const moves = page.locator(".chess-sheet .moves").first();
    await expect(moves.locator("button:enabled")).toHaveCount(3);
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
