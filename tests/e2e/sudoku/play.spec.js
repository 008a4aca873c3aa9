import { expect, expectAccessible, PHONE, stored, test } from "../support/test.js";
import { fixture, HISTORY_KEY, PREFERENCES_KEY, SudokuPage } from "./sudoku-page.js";

test("a fresh game is saved at once, won by keyboard alone, and recorded once", async ({
  page,
}) => {
  const sudoku = await SudokuPage.open(page);
  expect((await sudoku.saved()).history.actions).toEqual([]);
  expect(await stored(page, "sudoku:version")).toBe(1);
  await sudoku.win();
  await expect(sudoku.result.getByText("New best")).toHaveCount(2);
  await expectAccessible(page);
  await sudoku.reload();
  await expect(sudoku.result).toBeVisible();
  expect(await stored(page, HISTORY_KEY)).toHaveLength(1);
  await sudoku.button("Next game").click();
  await expect(sudoku.result).toBeHidden();
  expect((await sudoku.saved()).isCompleted).toBe(false);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is won by touch alone, cell first and then digit first", async ({ page }) => {
    const sudoku = await SudokuPage.openSample(page);
    await sudoku.cell(0).tap();
    await sudoku.button("2").tap();
    await sudoku.reload();
    await expect(sudoku.cell(0)).toHaveText("2");
    await sudoku.button("Digit first").tap();
    const byDigit = Array.from({ length: 10 }, () => []);
    for (const [index, answer] of await sudoku.answers()) byDigit[answer].push(index);
    for (const [digit, cells] of byDigit.entries()) {
      if (cells.length > 0) await sudoku.button(String(digit)).tap();
      for (const index of cells) await sudoku.cell(index).tap();
    }
    await expect(sudoku.result).toBeVisible();
  });

  test("the tap that lifts the veil writes nothing", async ({ page }) => {
    const sudoku = await SudokuPage.openSample(page);
    await sudoku.button("Digit first").tap();
    await sudoku.button("2").tap();
    const { x, y } = await sudoku.cell(0).boundingBox();
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await expect(sudoku.veil).toBeVisible();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(sudoku.veil).toBeHidden();
    await expect(sudoku.cell(0)).toHaveText("");
  });

  test("a tap on the pad under the veil only lifts it", async ({ page }) => {
    const sudoku = await SudokuPage.openSample(page);
    await sudoku.cell(0).tap();
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await expect(sudoku.veil).toBeVisible();
    await sudoku.button("2").tap();
    await expect(sudoku.veil).toBeHidden();
    expect((await sudoku.saved()).board[0][0]).toBe(0);
    await sudoku.button("2").tap();
    await expect(sudoku.cell(0)).toHaveText("2");
  });
});

test("a documented save loads with its notes, time, errors and undo steps", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await expect(sudoku.cell(40)).toHaveAccessibleName("Row 5, column 5, notes 1 9");
  await expect(sudoku.timer).toHaveText(/^1:/);
  await sudoku.button("Undo").click();
  await expect(sudoku.cell(80)).toHaveText("");
  await sudoku.enter(0, "3");
  await expect(sudoku.cell(3)).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByText("2 errors")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("3 errors")).toBeVisible();
  await expectAccessible(page);
});

test("a digit with no cell chosen says what to do", async ({ page }) => {
  const sudoku = await SudokuPage.open(page);
  await sudoku.button("5").click();
  await expect(page.getByText("Choose a cell first")).toBeVisible();
});

test("New game offers the daily puzzle", async ({ page }) => {
  const sudoku = await SudokuPage.open(page);
  await sudoku.button("New game").click();
  await page.getByRole("link", { name: "Daily puzzle" }).click();
  await expect(page.getByText("Daily · Level")).toBeVisible();
});

test("a phone on its side shows every tool, and the whole pad for typing clues", async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const sudoku = await SudokuPage.openSample(page);
  for (const name of ["Menu", "Fill notes", "Erase"]) {
    await expect(sudoku.button(name)).toBeInViewport({ ratio: 1 });
  }
  await sudoku.openFromMenu("Import");
  await page.getByRole("radio", { name: "Typing" }).click();
  await expect(sudoku.cell(80)).toBeInViewport({ ratio: 0.9 });
  await expect(sudoku.button("Erase")).toBeInViewport({ ratio: 0.9 });
});

test("Shift makes a note, and the keypad and an AZERTY row enter digits", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.enter(1, "Shift+Digit5");
  await expect(sudoku.cell(1)).toHaveAccessibleName(/notes 5$/);
  await sudoku.enter(2, "Numpad4");
  await expect(sudoku.cell(2)).toHaveAccessibleName("Row 1, column 3, 4");
  await sudoku.cell(0).click();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "é", code: "Digit2" });
  await expect(sudoku.cell(0)).toHaveAccessibleName("Row 1, column 1, 2");
});

test("Check goes back to before a wrong digit that breaks no rule", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.enter(1, "2");
  await sudoku.enter(2, "4");
  await sudoku.button("Check").click();
  await expect(sudoku.panel).toContainText("1 wrong digit");
  await sudoku.button("Go back").click();
  expect((await sudoku.saved()).board).toEqual(fixture("session").board);
});

test("New game says what a level means, and Restart asks first", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.button("New game").click();
  await page.getByRole("slider").fill("2");
  await expect(page.getByText("40–45 clues")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Close" }).click();
  await sudoku.button("Restart").click();
  await expect(sudoku.cell(80)).toHaveText("6");
  await page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
  await expect(sudoku.cell(80)).toHaveText("");
  expect((await sudoku.saved()).sessionId).toBe("documented-session");
});

test("preferences take effect, and a shortcut that is taken is refused by name", async ({
  page,
}) => {
  const sudoku = await SudokuPage.openSample(page, { [PREFERENCES_KEY]: fixture("preferences") });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(sudoku.cell(0)).toHaveCSS("--highlight", "rgb(34, 170, 102)");
  await sudoku.openFromMenu("Preferences");
  await page.getByRole("switch", { name: "Dark mode" }).click();
  await page.getByRole("switch", { name: "Show the timer" }).click();
  await page.getByRole("radio", { name: "Automatic" }).click();
  await sudoku.button("Undo: U").click();
  await page.keyboard.press("c");
  await expect(page.getByRole("alert")).toHaveText(
    "C is already the shortcut for Auto candidates.",
  );
  await expectAccessible(page);
  await sudoku.button("Undo: U").click();
  await page.keyboard.press("b");
  await page.goBack();
  await sudoku.reload();
  await expect(sudoku.timer).toBeHidden();
  await expect(sudoku.cell(1)).toHaveAccessibleName(/notes 2 5$/);
  await page.keyboard.press("b");
  await expect(sudoku.cell(80)).not.toHaveAccessibleName("Row 9, column 9, 6");
  expect((await stored(page, PREFERENCES_KEY)).theme.darkMode).toBe(false);
});

test("a second tab takes up the first one's moves", async ({ page, context }) => {
  const first = await SudokuPage.openSample(page);
  const second = await SudokuPage.open(await context.newPage());
  await second.enter(0, "2");
  await expect(first.cell(0)).toHaveText("2");
  await first.enter(1, "5");
  await expect(second.cell(1)).toHaveText("5");
});

test("a paused puzzle prints on one page with its digits showing", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.button("Pause").click();
  await page.emulateMedia({ media: "print" });
  await expect(sudoku.cell(3).getByText("3")).toBeVisible();
  const pdf = (await page.pdf()).toString("latin1");
  expect(pdf.match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
});
