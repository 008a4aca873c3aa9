import { readFileSync } from "node:fs";

import { expect, expectAccessible, open, test } from "../support/test.js";
import { SAMPLE_CLUES, SudokuPage } from "./sudoku-page.js";

const AS_SAVED = "tests/fixtures/as-saved";
const OTHER_CLUES = SAMPLE_CLUES.replace("0", "2");

async function expectPlaying(page, clues) {
  const sudoku = new SudokuPage(page);
  await expect(sudoku.timer).toBeVisible();
  expect((await sudoku.saved()).puzzle.grid.flat().join("")).toBe(clues);
}

test("a bad paste is refused, and a good one waits for Play", async ({ page }) => {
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

test("every file as other programs save it gives its clues", async ({ page }) => {
  const expected = JSON.parse(readFileSync(`${AS_SAVED}/expected.json`, "utf8")).sudoku;
  await open(page, "#/sudoku/import");
  const dialog = page.getByRole("dialog");
  for (const [name, clues] of Object.entries(expected)) {
    await test.step(name, async () => {
      await page.getByLabel("Open a file").setInputFiles(`${AS_SAVED}/sudoku/${name}`);
      await dialog.getByRole("button", { name: /^(Play|Start afresh)$/ }).click();
      await expectPlaying(page, clues.replaceAll(".", "0"));
      await page.goBack();
    });
  }
});

test("a saved game goes on from its entries, which are not clues", async ({ page }) => {
  await open(page, "#/sudoku/import");
  await page.getByLabel("Open a file").setInputFiles(`${AS_SAVED}/sudoku/version-4.opensudoku`);
  await expect(page.getByText("with 4 digits filled in")).toBeVisible();
  await expectAccessible(page);
  const sudoku = new SudokuPage(page);
  await sudoku.button("Continue the game").click();
  await expect(sudoku.timer).toBeVisible();
  const { puzzle, board } = await sudoku.saved();
  expect([puzzle.grid[0].join(""), board[0].join("")]).toEqual(["040300060", "548312060"]);
});
