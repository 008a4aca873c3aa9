// What the board screen shows and hides, and whether it all fits.

import { expect, open, test } from "../support/test.js";
import { bundleOnly, ChessPage, RULINGS } from "./chess-page.js";

let chess;
test.beforeEach(({ page }) => {
  chess = new ChessPage(page);
});

test.describe("with known puzzles", () => {
  test.beforeEach(({ context }) => bundleOnly(context, RULINGS));

  test("a filter is shown and kept, and one that matches nothing says so", async ({ page }) => {
    await chess.open("rulings");
    await chess.press("Puzzle list");
    await page.getByRole("dialog").getByLabel("Difficulty").selectOption("Advanced");
    await page.getByRole("dialog").getByLabel("Theme").selectOption("Fork");
    await chess.press("Close");
    await chess.reload();
    await expect(chess.button("Filter: Advanced · Fork")).toBeVisible();
    await chess.press("Next");
    await expect(page.getByRole("heading", { name: "No puzzle matches" })).toBeVisible();
    await chess.press("Clear the filter");
    await expect(chess.status).toContainText("2 of 6");
    await expect(page.locator(".chess-filter")).toHaveCount(0);
  });

  test("shortcuts work after a typed move", async ({ page }) => {
    await chess.open("rulings");
    await page.keyboard.type("Nc7\n");
    await expect(chess.prompt).toContainText("Black played");
    await page.keyboard.press("v");
    await expect(chess.board).toHaveAccessibleName(/Black at the bottom/);
    await page.keyboard.type("Nxa8\n]");
    await expect(chess.status).toContainText("2 of 6");
  });

  test("Rated keeps the collection to itself until the solve, which then shows there", async ({
    page,
  }) => {
    await chess.open("rated");
    const details = page.getByRole("dialog");
    await chess.press("Details and settings");
    await expect(details).toContainText("show once you have solved it");
    await expect(details).not.toContainText("Rulings");
    await details.getByRole("radio", { name: "Hardest" }).check();
    await chess.press("Close");
    await chess.solve();
    await chess.press("Details and settings");
    await expect(details).toContainText("Rulings");
    await chess.press("Close");
    await chess.press("Next");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rated · Hardest");
    await expect(chess.status).toContainText("King and rook together");
    await open(page, "#/chess");
    await expect(page.locator(".library-card")).toContainText("1 of 6 solved");
    await page.getByRole("link", { name: "Continue" }).click();
    await expect(chess.status).toContainText("King and rook together");
  });

  test("each theme says how many puzzles it has", async ({ page }) => {
    await open(page, "#/chess/themes");
    await expect(page.getByRole("link", { name: /^Fork/ })).toContainText("2 puzzles");
    await expect(page.getByRole("link", { name: /^Pin/ })).toContainText("No puzzles");
  });
});

/** What is off the screen, lies under another control, or has its text cut. */
function misfits(page) {
  return page.evaluate(() => {
    const all = (selector) =>
      [...document.querySelectorAll(selector)].filter((it) =>
        it.checkVisibility({ visibilityProperty: true }),
      );
    const parts = all(
      ".game .button, .game .tool .label, .game-board, .game-status, .chess-prompt",
    );
    const found = [];
    for (const part of parts) {
      const name = part.textContent.trim() || part.className;
      const box = part.getBoundingClientRect();
      if (
        box.left < 0 ||
        box.top < 0 ||
        box.right > innerWidth + 0.5 ||
        box.bottom > innerHeight + 0.5
      ) {
        found.push(`${name} is off the screen`);
      }
      for (const other of parts.filter((it) => !it.contains(part) && !part.contains(it))) {
        const { left, top, right, bottom } = other.getBoundingClientRect();
        const across = Math.min(right, box.right) - Math.max(left, box.left);
        const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
        if (across > 1 && down > 1) found.push(`${name} overlaps ${other.textContent.trim()}`);
      }
    }
    for (const text of all(".game h1, .chess-status > span")) {
      if (text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 2) {
        found.push(`${text.textContent} is cut short`);
      }
    }
    if (document.querySelector(".game-board").clientWidth < 200) found.push("the board is tiny");
    return found;
  });
}

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [667, 375],
  [844, 390],
  [1280, 800],
];

for (const standard of [16, 32]) {
  test(`titles and controls fit every screen with ${standard} px text`, async ({
    context,
    page,
  }) => {
    const [fork, ...others] = RULINGS.puzzles;
    const puzzles = [{ ...fork, title: "Capablanca against Tartakower, New York 1924" }, ...others];
    await bundleOnly(context, { ...RULINGS, title: "Pins, skewers and discoveries", puzzles });
    const devtools = await context.newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
    const expectAllToFit = async () => {
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => misfits(page), `${width}×${height}`).toEqual([]);
      }
    };
    await chess.open("rulings");
    await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
    await chess.solve();
    await expect(chess.button("Rewind")).toBeVisible();
    await expectAllToFit();
    await chess.open("play/storm");
    await expect(page.getByRole("timer")).toBeVisible();
    await expectAllToFit();
  });
}

test("a title is whole beside a changed rating on the narrowest phone", async ({
  context,
  page,
}) => {
  const puzzles = [{ ...RULINGS.puzzles[0], title: "Knight attacked, 5 points down" }];
  await bundleOnly(context, { ...RULINGS, puzzles });
  await page.setViewportSize({ width: 320, height: 568 });
  await chess.open("rated");
  await chess.solve();
  await expect(chess.status).toContainText("(+");
  expect(await misfits(page)).toEqual([]);
});

test("with large text on a phone, nothing spills from the chess pages", async ({
  context,
  page,
}) => {
  await bundleOnly(context, RULINGS);
  await page.setViewportSize({ width: 320, height: 568 });
  const devtools = await context.newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const spilling = (parts) =>
    parts.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent);
  const parts = page.locator("h1, .page, .main-action .button, .library-field");
  for (const [route, text] of [
    ["", "Start playing"],
    ["/play/cycles/new", "The set will have"],
    ["/themes", "2 puzzles"],
  ]) {
    await open(page, `#/chess${route}`);
    await expect(page.getByText(text).first()).toBeVisible();
    expect(await parts.evaluateAll(spilling), route).toEqual([]);
  }
});
