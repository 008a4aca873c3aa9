// What must hold on every screen of every game.

import { DOCUMENTS } from "../support/saves.js";
import { expect, expectAccessible, open, seed, test } from "../support/test.js";

const PAGES = `/ /progress /sudoku/home /settings/sudoku /settings/chess /settings/one-line
  /settings /about /calendar /sudoku/history /sudoku/techniques /sudoku/import /chess
  /chess/themes /chess/dashboard /chess/play/cycles /chess/play/storm/results
  /one-line /one-line/endless /one-line/mine /sudoku/debrief`.split(/\s+/);
const GAME_SCREENS = [
  "/sudoku",
  "/sudoku/drills/x-wing",
  "/chess/play",
  "/chess/rated",
  "/chess/play/storm",
  "/one-line/1",
  "/one-line/editor",
];
const BOARD = ".game-board :is([role=grid], svg):visible";
const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [768, 1024],
  [640, 400],
  [1280, 800],
  [3840, 2160],
];

async function visit(page, route) {
  await open(page, "#/nowhere");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await open(page, `#${route}`);
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeHidden();
  if (GAME_SCREENS.includes(route)) await expect(page.locator(BOARD).first()).toBeVisible();
  await expect(page.locator(".loading")).toHaveCount(0);
}

test.beforeEach(async ({ page }) => {
  const samples = DOCUMENTS.filter(
    ({ key }) => !/settings|preferences|unfinished|chess:runs/.test(key),
  );
  await seed(page, Object.fromEntries(samples.map(({ key, value }) => [key, value])));
});

for (const colorScheme of ["light", "dark"]) {
  test(`no screen breaks WCAG 2.2 AA in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const route of [...PAGES, ...GAME_SCREENS]) {
      await test.step(route, async () => {
        await visit(page, route);
        await expectAccessible(page);
        if (!GAME_SCREENS.includes(route)) return;
        await page.keyboard.press("?");
        await expect(page.getByRole("dialog")).toContainText("Keyboard shortcuts");
        await expectAccessible(page);
      });
    }
  });
}

/** Whatever is cut off by the screen's edge or too small for a thumb. */
function misfits(isGame) {
  const controls = [...document.querySelectorAll(".game-board, .button, .game-controls button")];
  return controls.flatMap((control) => {
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const outside =
      left < -1 || right > innerWidth + 1 || (isGame && (top < -1 || bottom > innerHeight + 1));
    const small = Math.min(width, height) < 43.5;
    const name = control.textContent.slice(0, 30);
    return width > 0 && (outside || small)
      ? [`${name}: ${outside ? "cut off" : `${width}×${height}`}`]
      : [];
  });
}

test("every control is on screen and 44 px or more, from a small phone to 4K", async ({ page }) => {
  test.slow();
  const found = [];
  for (const route of [...GAME_SCREENS, ...PAGES]) {
    await visit(page, route);
    const isGame = GAME_SCREENS.includes(route);
    for (const [width, height] of isGame ? SIZES : SIZES.slice(0, 1)) {
      await page.setViewportSize({ width, height });
      const faults = await page.evaluate(misfits, isGame);
      found.push(...faults.map((fault) => `${route} at ${width}×${height}, ${fault}`));
    }
  }
  expect(found).toEqual([]);
});

for (const game of ["Sudoku", "Chess Puzzles", "One Line Too Many"]) {
  test(`one tap on Home opens a board of ${game}`, async ({ page }) => {
    await page.evaluate(() => localStorage.clear());
    await open(page, "#/");
    await page.getByRole("link", { name: `Play ${game}` }).click();
    await expect(page.locator(BOARD).first()).toBeVisible();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
}
