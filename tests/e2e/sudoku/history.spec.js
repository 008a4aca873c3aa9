import { expect, expectAccessible, open, seed, stored, test } from "../support/test.js";
import { almostSolved, HISTORY_KEY, manyRecords, SESSION_KEY, SudokuPage } from "./sudoku-page.js";

const rowsOf = (page) => page.locator("tbody tr");

test("a thousand records sort, filter, are remembered and replay", async ({ page }) => {
  await seed(page, { [HISTORY_KEY]: manyRecords(1000) });
  await open(page, "#/sudoku/history");
  const rows = rowsOf(page);
  await expect(rows).toHaveCount(1000);
  await page.getByLabel("Show level").selectOption("1");
  await expect(rows).toHaveCount(100);
  await page.getByRole("button", { name: "Time" }).click();
  await page.reload();
  await expect(rows).toHaveCount(100);
  await expect(rows.first()).toContainText("0:30");
  await expectAccessible(page);
  await rows.first().getByRole("link", { name: "Replay" }).click();
  const sudoku = new SudokuPage(page);
  await expect(sudoku.cell(0)).toHaveAccessibleName(/clue 2$/);
  expect(await sudoku.saved()).toMatchObject({ isReplay: true, difficultyLevel: 1 });
});

test("the record past a thousand is archived and still counts for bests", async ({ page }) => {
  const saves = { [HISTORY_KEY]: manyRecords(1000), [SESSION_KEY]: almostSolved() };
  const sudoku = await SudokuPage.open(page, saves);
  await sudoku.enter(0, "2");
  await expect(sudoku.result).toContainText("bests: 0:30");
  const history = await stored(page, HISTORY_KEY);
  expect([history.length, history[0].recordId]).toEqual([1000, "game-1"]);
  await expect
    .poll(async () => (await stored(page, "triptych:sudoku:archive")).waiting)
    .toEqual([]);
  await sudoku.result.getByRole("link", { name: "History" }).click();
  await expect(page.getByText("1 older game")).toBeVisible();
  await expect(page.locator(".sudoku-figures")).toContainText("1,001");
  await page.getByLabel("Show level").selectOption("2");
  await expect(page.getByText("older game")).toBeHidden();
});

test("full storage is relieved by archiving old records", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page, { [HISTORY_KEY]: manyRecords(100) });
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("another-app", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        continue;
      }
    }
  });
  await sudoku.enter(0, "2");
  await expect.poll(async () => (await sudoku.saved()).board[0][0]).toBe(2);
  expect(await stored(page, HISTORY_KEY)).toHaveLength(50);
  await sudoku.openFromMenu("History");
  await expect(page.getByText("50 older games")).toBeVisible();
});
