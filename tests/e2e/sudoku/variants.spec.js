import { readFileSync } from "node:fs";

import { PHONE, expect, expectAccessible, open, stored, test } from "../support/test.js";
import { SESSION_KEY, SudokuPage, fixture } from "./sudoku-page.js";

const VARIANT_KEY = "triptych:sudoku:variant-session";
const THERMOMETERS = "tests/fixtures/sudoku/variants/thermometers.json";

class VariantPage extends SudokuPage {
  /** Its first cage is r1c1 and r2c1, which make 9. */
  static async openKiller(page) {
    await SudokuPage.open(page, { [VARIANT_KEY]: fixture("variant-session") });
    await expect(page.locator(".sudoku-rules .cage")).toHaveCount(30);
    return new VariantPage(page);
  }

  static async paste(page, text) {
    await open(page, "#/sudoku/import");
    await page.getByLabel("Puzzle text").fill(text);
    await page.getByRole("button", { name: "Read text" }).click();
    return new VariantPage(page);
  }

  saved() {
    return stored(this.page, VARIANT_KEY);
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a new Killer is played with a hint, beside the classic game", async ({ page }) => {
    await SudokuPage.openSample(page);
    const killer = new VariantPage(page);
    await killer.button("New game").tap();
    await page.getByRole("radio", { name: "Killer" }).tap();
    await expect(page.getByRole("slider")).toHaveAttribute("max", "5");
    await expectAccessible(page);
    await killer.button("Start").tap();
    await expect(killer.cell(0)).toHaveAccessibleName(/cage of \d+/);
    await expect(page.getByText("Killer · Level 3")).toBeVisible();
    await killer.button("Hint").tap();
    await killer.button("Show more").click();
    await expect(killer.panel).toContainText(/cage|45/);
    await expectAccessible(page);
    await killer.button("Show answer").click();
    await killer.button("Apply").click();
    await expect.poll(async () => (await killer.saved()).history.currentIndex).toBe(1);
    expect((await stored(page, SESSION_KEY)).sessionId).toBe("documented-session");
    await killer.reload();
    await expect(killer.cell(0)).toHaveAccessibleName(/cage of \d+/);
  });

  test("a cage's combinations are struck out, and the board stays put", async ({ page }) => {
    const killer = await VariantPage.openKiller(page);
    const before = await page.getByRole("grid").boundingBox();
    await killer.cell(80).tap();
    await expect(page.getByText("15 in 3")).toBeVisible();
    await killer.button("Strike out 1+6+8").tap();
    expect(await page.getByRole("grid").boundingBox()).toEqual(before);
    await expectAccessible(page);
    await killer.reload();
    await expect(killer.button("Strike out 1+6+8")).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press("Control+a");
    await expect(page.getByText("Sum 405")).toBeVisible();
  });
});

test("an imported thermometer puzzle is won, debriefed, recorded and replayed", async ({
  page,
}) => {
  await open(page, "#/sudoku/import");
  await page.getByLabel("Open a file").setInputFiles(THERMOMETERS);
  await expect(page.getByRole("dialog")).toContainText("By Triptych");
  await expectAccessible(page);
  const sudoku = new VariantPage(page);
  await sudoku.button("Play").click();
  await expect(sudoku.cell(36)).toHaveAccessibleName(/bulb of the thermometer r5c1, r4c1/);
  await sudoku.enter(36, "9");
  await expect(sudoku.cell(36)).toHaveAttribute("aria-invalid", "true");
  await sudoku.button("Rules").click();
  await expect(page.getByRole("dialog")).toContainText("Digits rise along each thermometer");
  await page.keyboard.press("Escape");
  await sudoku.win();
  await sudoku.result.getByRole("link", { name: "Debrief" }).click();
  await expect(page.getByRole("link", { name: /^Follow the Rule/ })).toBeVisible();
  await expect(page.locator(".sudoku-figure .sudoku-rules")).toBeVisible();
  await page.goBack();
  await sudoku.result.getByRole("link", { name: "History" }).click();
  await page
    .getByRole("row", { name: /Warm Front/ })
    .getByLabel("Replay")
    .click();
  await expect(sudoku.cell(36)).toHaveAccessibleName(/empty/);
});

test("a variant travels as our link and as an f-puzzles link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const killer = await VariantPage.openKiller(page);
  const { puzzle } = await killer.saved();
  const copied = async (name, form) => {
    await killer.button("Menu").click();
    await killer.button(name).click();
    const read = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).toMatch(form);
    return read();
  };
  const own = await copied("Share puzzle", /#\/sudoku\/variant\/N4I[\w-]+$/);
  const exported = await copied("Copy f-puzzles link", /^https:\/\/www\.f-puzzles\.com\/\?load=/);
  await VariantPage.paste(page, `Try this: ${exported.replaceAll("+", " ")}`);
  await expect(page.getByRole("dialog")).toContainText("Killer · Level");
  await page.evaluate(() => localStorage.clear());
  await page.goto(own);
  await expect(killer.cell(0)).toHaveAccessibleName(/empty.*cage of 9 with r2c1/);
  expect((await killer.saved()).puzzle.puzzleId).toBe(puzzle.puzzleId);
});

test("an unknown rule is refused by name, and one in prose is played without hints", async ({
  page,
}) => {
  const { thermometer, grid, ...rest } = JSON.parse(readFileSync(THERMOMETERS, "utf8"));
  await VariantPage.paste(page, JSON.stringify({ grid, ...rest, palindrome: thermometer }));
  await expect(page.getByRole("alert")).toContainText("palindrome");
  await page.keyboard.press("Escape");
  const empty = grid.map((row) => row.map(() => ({})));
  const file = { ...rest, grid: empty, line: thermometer, title: "<b>Cold</b>" };
  const sudoku = await VariantPage.paste(page, JSON.stringify(file));
  await expect(page.getByRole("dialog")).toContainText("more than one solution");
  await expect(page.getByRole("heading", { name: "<b>Cold</b>" })).toBeVisible();
  await sudoku.button("Play without hints").click();
  await expect(sudoku.button("Hint")).toBeDisabled();
  await expect(page.locator(".sudoku-rules .drawn")).toHaveCount(thermometer.length);
});

test("the daily screen offers a Killer from its first day", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-02-01T12:00:00"));
  await open(page, "#/calendar/2027-01-31");
  const link = page.getByRole("link", { name: /Daily Killer/ });
  await expect(page.getByRole("link", { name: /Sudoku daily/ })).toBeVisible();
  await expect(link).toHaveCount(0);
  await open(page, "#/");
  await link.click();
  await expect(page.getByText("Daily Killer · Level 1")).toBeVisible();
  await open(page, "#/");
  await expect(link).toContainText("Continue");
});
