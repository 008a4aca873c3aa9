// A first visit, a win, a wide screen, the settings and Progress.

import { expect, expectAccessible, open, PHONE, test } from "../support/test.js";
import { almostSolved, HISTORY_KEY, manyRecords, SESSION_KEY, SudokuPage } from "./sudoku-page.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first visit teaches a digit and a note, and does not move the board", async ({
    page,
  }) => {
    const sudoku = await SudokuPage.open(page);
    const [steps, board] = [page.locator(".first-steps"), page.getByRole("grid")];
    const before = await board.boundingBox();
    const tapRing = async () => {
      const { x, y, width, height } = await page.locator(".pointed").boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    };
    const pressNamed = async (pattern) => {
      await expect(steps).toContainText(pattern);
      const key = sudoku.button((await steps.textContent()).match(pattern)[1]);
      await expect(key).toHaveCSS("outline-style", "solid");
      await key.tap();
    };
    await expect(steps).toContainText("Choose the ringed cell");
    await tapRing();
    await pressNamed(/Press (\d)/);
    await pressNamed(/Turn on (Notes)/);
    await tapRing();
    await pressNamed(/pencil (\d)/);
    await pressNamed(/Turn (Notes) off/);
    await expect(steps).toBeHidden();
    expect(await board.boundingBox()).toEqual(before);
  });

  test("text at 200% keeps every marking control on the screen", async ({ page }) => {
    const sudoku = await SudokuPage.openSample(page);
    await sudoku.button("Marks").tap();
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    for (const name of ["Menu", "Redo", "Check", "Undo", "Marks", "1", "Erase"]) {
      await expect(sudoku.button(name)).toBeInViewport({ ratio: 1 });
    }
    for (const name of ["Hint", "Show more"]) await sudoku.button(name).click();
    await expect(sudoku.button("Close")).toBeInViewport({ ratio: 1 });
  });
});

test("a wide screen lists the moves, and keeps the controls in reach under a hint", async ({
  page,
}) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.enter(0, "2");
  await expect(page.getByRole("listitem").first()).toContainText("2 in r1c1");
  const before = await sudoku.button("Undo").boundingBox();
  await sudoku.button("Hint").click();
  await sudoku.button("Show more").click();
  expect(await sudoku.button("Undo").boundingBox()).toEqual(before);
  await sudoku.button("Undo").click();
  await expect(sudoku.panel).toBeHidden();
});

test("a win is compared with the earlier ones, and shows in Progress", async ({ page }) => {
  const saves = { [HISTORY_KEY]: manyRecords(10).slice(1), [SESSION_KEY]: almostSolved() };
  const sudoku = await SudokuPage.open(page, saves);
  await sudoku.enter(0, "2");
  await expect(sudoku.result).toContainText("Your first win at this level.");
  await open(page, "#/progress");
  const rows = page.getByRole("table", { name: "Times by level" }).locator("tbody tr");
  await expect(rows).toHaveCount(10);
});

test("the settings preview follows them, and Back returns to the board", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.openFromMenu("Preferences");
  const preview = page.getByRole("img", { name: "A preview of the board" }).first();
  await expect(preview.locator("[data-error]").first()).toBeVisible();
  await page.getByRole("switch", { name: "Hide conflicts" }).click();
  await expect(preview.locator("[data-error]")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Back", exact: true }).click();
  await expect(sudoku.cells).toHaveCount(81);
});
