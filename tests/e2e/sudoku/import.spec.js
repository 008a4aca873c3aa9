import { expect, expectAccessible, open, stored, test } from "../support/test.js";
import { SAMPLE_CLUES, SudokuPage } from "./sudoku-page.js";

const OTHER_CLUES = SAMPLE_CLUES.replace("0", "2");

async function expectPlaying(page, clues) {
  const sudoku = new SudokuPage(page);
  await expect(sudoku.timer).toBeVisible();
  expect((await sudoku.saved()).puzzle.grid.flat().join("")).toBe(clues);
}

test("a bad paste is refused, and a good one asks before it replaces the game", async ({
  page,
}) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.openFromMenu("Import");
  await page.getByLabel("Puzzle text").fill(SAMPLE_CLUES.replace("0", "3"));
  await sudoku.button("Read text").click();
  await expect(page.getByRole("alert")).toContainText(/row 1/i);
  await page.keyboard.press("Escape");
  await page.getByLabel("Puzzle text").fill(OTHER_CLUES.replace(/.{9}/g, "$&\n"));
  await sudoku.button("Read text").click();
  await expect(page.getByText("47 clues")).toBeVisible();
  await expectAccessible(page);
  expect((await sudoku.saved()).sessionId).toBe("documented-session");
  await sudoku.button("Replace my game").click();
  await expectPlaying(page, OTHER_CLUES);
});

test("a file of many puzzles offers a list", async ({ page }) => {
  await open(page, "#/sudoku/import");
  const buffer = Buffer.from(`${SAMPLE_CLUES}\r\n`.repeat(2020) + OTHER_CLUES);
  await page.getByLabel("Open a file").setInputFiles({ name: "a.sdm", mimeType: "", buffer });
  await page.getByLabel("Page", { exact: true }).fill("101");
  await page.getByRole("button", { name: "Next page" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Puzzle 2021" }).click();
  await page.getByRole("button", { name: "Play" }).click();
  await expectPlaying(page, OTHER_CLUES);
});

test("clues can be typed straight through", async ({ page }) => {
  await open(page, "#/sudoku/import");
  await page.getByRole("radio", { name: "Typing" }).click();
  await page.keyboard.type(SAMPLE_CLUES);
  await page.getByRole("button", { name: "Use these clues" }).click();
  await page.getByRole("button", { name: "Play" }).click();
  await expectPlaying(page, SAMPLE_CLUES);
});

test("a shared link opens elsewhere, and a cut one says so", async ({
  page,
  context,
  freshProfile,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.button("Menu").click();
  await sudoku.button("Share puzzle").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await freshProfile();
  await friend.goto(link.slice(0, -5));
  await expect(friend.getByRole("alert")).toContainText("incomplete");
  await friend.goto(link);
  await expectPlaying(friend, SAMPLE_CLUES);
});

test("a daily asks before it replaces a game, and a future one is refused", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await open(page, "#/sudoku/daily/9999-01-01");
  await expect(page.getByRole("alert")).toContainText("not out yet");
  await open(page, "#/sudoku/daily/2025-01-06");
  await sudoku.button("Keep my game").click();
  await expectPlaying(page, SAMPLE_CLUES);
  await open(page, "#/sudoku/daily/2025-01-06");
  await sudoku.button("Replace my game").click();
  await expect(page.getByText("Daily · Level")).toBeVisible();
  await sudoku.win();
  await expect(sudoku.result.getByRole("button", { name: /share/i })).toBeVisible();
  expect(JSON.stringify(await stored(page, "triptych:daily"))).toContain("2025-01-06");
});
