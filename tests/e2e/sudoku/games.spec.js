import { expect, expectAccessible, open, stored, test } from "../support/test.js";
import { almostSolved, SAMPLE_CLUES, SESSION_KEY, SudokuPage } from "./sudoku-page.js";

const MONDAY = "2025-01-06";

const listed = (page) =>
  page.getByRole("list", { name: "Games in progress" }).getByRole("listitem");

/** The link that a Share button copies. */
async function share(page, button) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button.click();
  await expect(page.getByText("Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a first board, a daily and a link are played with no worker", async ({ context, page }) => {
  await context.route("**/worker-*", () => {});
  const sudoku = await SudokuPage.open(page);
  await open(page, `#/sudoku/daily/${MONDAY}`);
  await expect(page.getByText("Daily · Level 2")).toBeVisible();
  await open(page, `#/sudoku/play/${SAMPLE_CLUES}`);
  await expect(page.getByText("Level 1 · Beginner")).toBeVisible();
  await sudoku.enter(0, "2");
  await expect(sudoku.cell(0)).toHaveText("2");
});

test("games wait in a list, to be continued or given up", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await open(page, `#/sudoku/daily/${MONDAY}`);
  await expect(page.getByText("Your other game is kept")).toBeVisible();
  await sudoku.startLevel(4);
  await sudoku.button("Fill notes").click();
  await sudoku.openFromMenu("Games in progress");
  await expect(listed(page)).toHaveText([/Level 4.*On the board/, /Daily/, /Level 1/]);
  await expect(listed(page).locator("svg.sudoku-miniature")).toHaveCount(3);
  await expectAccessible(page);
  await listed(page).first().getByRole("button", { name: "Give up" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await page.reload();
  await expect(listed(page)).toHaveCount(2);
  await listed(page).last().getByRole("button", { name: "Continue" }).click();
  await expect(sudoku.cell(80)).toHaveText("6");
  await sudoku.button("Undo").click();
  await expect(sudoku.cell(80)).toHaveText("");
});

test("a new game in a second tab keeps the first tab's", async ({ page, context }) => {
  const first = await SudokuPage.openSample(page);
  await first.enter(0, "2");
  const second = await SudokuPage.open(await context.newPage());
  await second.startLevel(2);
  await expect(page.getByText("Level 2 · Gentle")).toBeVisible();
  await open(page, "#/sudoku/games");
  await listed(page).getByRole("button", { name: "Continue" }).click();
  await expect(second.cell(0)).toHaveAccessibleName(/^Row 1, column 1(, 2)?$/);
  expect((await second.saved()).board[0][0]).toBe(2);
});

test("a reset in another tab starts this one afresh", async ({ page, context }) => {
  const sudoku = await SudokuPage.openSample(page);
  const settings = await context.newPage();
  await open(settings, "#/settings");
  await settings.getByRole("button", { name: "Reset Sudoku" }).click();
  await settings.getByRole("button", { name: "Reset", exact: true }).click();
  await expect(page.getByText("Level 3 · Easy")).toBeVisible();
  await expect(sudoku.cells).toHaveCount(81);
  expect(await stored(page, "triptych:sudoku:games")).toBeNull();
});

test("a shared puzzle opens elsewhere at its level, and a cut link says so", async ({
  page,
  freshProfile,
}) => {
  const sudoku = await SudokuPage.open(page);
  await sudoku.startLevel(2);
  await sudoku.button("Menu").click();
  const link = await share(page, sudoku.button("Share puzzle"));
  const friend = new SudokuPage(await freshProfile());
  await friend.page.goto(link.slice(0, -5));
  await expect(friend.page.getByRole("alert")).toContainText("incomplete");
  await friend.page.goto(link);
  await expect(friend.cells).toHaveCount(81);
  await expect.poll(async () => (await friend.saved()).isUngraded).toBeUndefined();
  const { board } = await sudoku.saved();
  expect(await friend.saved()).toMatchObject({ board, difficultyLevel: 2 });
});

test("a solved daily keeps its result and its Share button", async ({ page }) => {
  const sudoku = await SudokuPage.open(page, {
    [SESSION_KEY]: { ...almostSolved(), daily: MONDAY },
  });
  await sudoku.button("Hint").click();
  await sudoku.panel.getByRole("button", { name: "Close" }).click();
  await sudoku.enter(0, "2");
  await sudoku.button("Next game").click();
  await expect(sudoku.result).toBeHidden();
  await open(page, `#/sudoku/daily/${MONDAY}`);
  await expect(sudoku.result).toContainText(/Solved · 1:\d\d, 1 hint/);
  await expectAccessible(page);
  expect(await share(page, sudoku.button("Share"))).toMatch(/1 hint\n.*daily\/2025-01-06$/);
  await open(page, "#/sudoku/daily/9999-01-01");
  await expect(page.getByRole("alert")).toContainText("not out yet");
});
