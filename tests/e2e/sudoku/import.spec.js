import { expect, expectAccessible, open, test } from "../support/test.js";
import { SAMPLE_CLUES, SudokuPage } from "./sudoku-page.js";

const OTHER_CLUES = SAMPLE_CLUES.replace("0", "2");

async function expectPlaying(page, clues) {
  const sudoku = new SudokuPage(page);
  await expect(sudoku.timer).toBeVisible();
  expect((await sudoku.saved()).puzzle.grid.flat().join("")).toBe(clues);
}

test("a bad paste is refused, and a good one is shown before it is played", async ({ page }) => {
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
  await sudoku.button("Play").click();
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
