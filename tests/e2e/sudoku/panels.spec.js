// What happens as something opens over the controls, or goes.

import { expect, open, PHONE, test } from "../support/test.js";
import { almostSolved, SESSION_KEY, SudokuPage } from "./sudoku-page.js";

/** Two taps that the page takes to be 150 ms apart, however busy the machine is. */
async function doubleTap(page, control, between) {
  const { x, y, width, height } = await control.boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const send = (type, touchPoints, after) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
  const point = { x: x + width / 2, y: y + height / 2 };
  await send("touchStart", [point], 0);
  await send("touchEnd", [], 0.04);
  await between();
  const clicks = await page.evaluateHandle(() => {
    const clicks = { begun: 0, delivered: 0 };
    addEventListener("click", () => clicks.begun++, { capture: true });
    document.addEventListener("click", () => clicks.delivered++, { capture: true });
    return clicks;
  });
  await send("touchStart", [{ x: point.x + 5, y: point.y - 3 }], 0.19);
  await send("touchEnd", [], 0.23);
  await page.waitForFunction((clicks) => clicks.begun > 0, clicks);
  return (await clicks.jsonValue()).delivered;
}

test.describe("a double tap", () => {
  test.use(PHONE);

  for (const name of ["Go back", "Close"]) {
    test(`on ${name} does not reach the pad beneath`, async ({ page }) => {
      const sudoku = await SudokuPage.openSample(page);
      await sudoku.enter(1, "2");
      await sudoku.button("Check").tap();
      const gone = () => expect(sudoku.panel).toBeHidden();
      expect(await doubleTap(page, sudoku.button(name), gone)).toBe(0);
      expect((await sudoku.saved()).board[0][1]).toBe(name === "Close" ? 2 : 0);
    });
  }

  test("on the last digit does not reach the result card", async ({ page }) => {
    const sudoku = await SudokuPage.open(page, { [SESSION_KEY]: almostSolved() });
    await sudoku.cell(0).tap();
    const won = () => expect(sudoku.result).toBeVisible();
    expect(await doubleTap(page, sudoku.button("2"), won)).toBe(0);
  });

  test("on a control that stays counts twice", async ({ page }) => {
    const sudoku = await SudokuPage.openSample(page);
    const notes = sudoku.button("Notes");
    await doubleTap(page, notes, () => expect(notes).toHaveAttribute("aria-pressed", "true"));
    await expect(notes).toHaveAttribute("aria-pressed", "false");
  });
});

test("a double click on Apply applies the hint, and nothing else", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.enter(1, "2");
  for (const name of ["Hint", "Show more", "Show answer"]) await sudoku.button(name).click();
  await sudoku.button("Apply").dblclick();
  await expect(sudoku.panel).toBeHidden();
  expect((await sudoku.saved()).history.actions).toHaveLength(3);
});

test("when a panel closes, focus goes to the cell or else back to its button", async ({ page }) => {
  const sudoku = await SudokuPage.open(page);
  await sudoku.button("Hint").press("Enter");
  await expect(sudoku.button("Show more")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(sudoku.button("Hint")).toBeFocused();
  await sudoku.cell(40).click();
  await sudoku.button("Hint").click();
  await sudoku.button("Close").click();
  await expect(sudoku.cell(40)).toBeFocused();
});

test("the game is paused for as long as How to Play is open", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await page.keyboard.press("?");
  await page.getByRole("dialog").getByText("Fill the grid").click();
  await page.keyboard.press("ArrowDown");
  expect((await sudoku.saved()).isPaused).toBe(true);
  await page.keyboard.press("Escape");
  await expect(sudoku.veil).toBeHidden();
  expect((await sudoku.saved()).isPaused).toBe(false);
});

test("the menu shares a daily by the daily's link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/sudoku/daily/2025-01-06");
  const sudoku = new SudokuPage(page);
  await sudoku.button("Menu").click();
  await sudoku.button("Share puzzle").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/daily\/2025-01-06$/);
});
