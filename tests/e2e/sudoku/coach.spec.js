import { expect, expectAccessible, open, PHONE, seed, stored, test } from "../support/test.js";
import { DrillPage, DRILLS_KEY, HintPage, panelFaults } from "./coach-page.js";
import { fixture, HISTORY_KEY, manyRecords, SudokuPage } from "./sudoku-page.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("a chain is walked, learnt and copied, and every page fits", async ({ context, page }) => {
    test.slow();
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const hints = await HintPage.openPuzzleOf(page, "xy-chain");
    const expectFit = async () => expect(await page.evaluate(panelFaults)).toEqual([]);
    await hints.goToChain(expectFit);
    const count = await hints.arrows.count();
    await hints.main.tap();
    await expect(hints.words).toContainText(/If r\dc\d.* is not \d, then r\dc\d/);
    await expect(hints.words).toContainText(`Link 1 of ${count} is strong`);
    await expect(hints.arrows).toHaveCount(1);
    await hints.main.tap();
    await expect(hints.words).toContainText(`Link 2 of ${count} is weak`);
    await expect(hints.arrows.first().locator(".strong")).toHaveCSS("stroke-dasharray", "none");
    await expect(hints.arrows.last().locator(".weak")).not.toHaveCSS("stroke-dasharray", "none");
    await expectAccessible(page);

    const words = await hints.words.textContent();
    await link(page, "Learn this technique").tap();
    await link(page, "Back to the hint").click();
    await expect(hints.words).toHaveText(words);

    for (let walked = 2; walked <= count; walked++) {
      await expectFit();
      await hints.main.click();
    }
    await expect(hints.main).toHaveText("Apply");
    await expectFit();
    await hints.button("Copy the Eureka line").click();
    await expect(page.getByText("Copied to the clipboard.")).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(/^\(\d.* - .* => r\d/);
    await expect(hints.words).toContainText(copied);
  });

  test("History's columns keep apart", async ({ page }) => {
    const records = manyRecords(12).map((it) => ({ ...it, totalTime: it.totalTime + 3_600_000 }));
    await seed(page, { [HISTORY_KEY]: records });
    await open(page, "#/sudoku/history");
    for (const name of ["Level", "Time", "Errors"]) {
      await page.getByRole("button", { name, exact: true }).click();
      const overflowing = await page
        .locator(".page, th:not(:last-child), td")
        .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
      expect(overflowing).toBe(0);
    }
    await page.getByRole("button", { name: /Level 2 · Gentle/ }).click();
    await expect(page.locator("tbody tr")).toHaveCount(2);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drill is answered by touch, and a miss comes back", async ({ page }) => {
    // Before the page sets any timer, since the test's clock cannot clear a real one.
    await page.clock.setFixedTime(Date.now());
    const drill = await DrillPage.open(page, "naked-pair");
    const removals = await drill.nakedPairRemovals();
    for (const [index, digit] of removals) {
      await drill.cell(index).tap();
      await drill.button(digit).tap();
    }
    await expect(page.locator(".note.removed")).toHaveCount(removals.length);
    await drill.button("Check answer").tap();
    await expect(drill.verdict.getByRole("heading")).toHaveText("Right");
    await expectAccessible(page);
    await drill.button("Next drill").click();
    await expect(drill.cells).toHaveCount(81);
    await drill.button("Show me").click();
    await expect(drill.verdict.getByRole("heading")).toHaveText("Not this time");
    await expect(page.locator(".note.primary")).toHaveCount(4);
    const { techniques } = await stored(page, DRILLS_KEY);
    expect(techniques[0].tries.map((it) => it.right)).toEqual([true, false]);

    await page.clock.setFixedTime(Date.now() + 11 * 60_000);
    await link(page, "Back").click();
    const entry = link(page, "Naked Pair");
    await expect(entry).toHaveAccessibleDescription("Due for review · 1 of 2 right");
    await expect(entry.locator(".primary")).toHaveAttribute("d", /^M/);
    await link(page, "Review 1 missed technique").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Naked Pair");
  });
});

test("a drill is answered by keyboard alone", async ({ page }) => {
  const drill = await DrillPage.open(page, "naked-pair");
  const { keyboard } = page;
  await keyboard.press("ArrowRight");
  let [row, column] = [0, 0];
  for (const [index, digit] of await drill.nakedPairRemovals()) {
    for (; row < Math.floor(index / 9); row++) await keyboard.press("ArrowDown");
    for (; column !== index % 9; column = (column + 1) % 9) await keyboard.press("ArrowRight");
    await keyboard.press(digit);
  }
  await keyboard.press("Enter");
  await expect(drill.button("Next drill")).toBeFocused();
});

test("a drill is answered by double clicks on its candidates", async ({ page }) => {
  const drill = await DrillPage.open(page, "naked-pair");
  for (const [index, digit] of await drill.nakedPairRemovals()) {
    await drill.cell(index).getByText(digit).dblclick();
    await expect(drill.cell(index)).toHaveAccessibleName(new RegExp(`struck out [\\d ]*${digit}`));
  }
  await drill.button("Check answer").click();
  await expect(drill.verdict.getByRole("heading")).toHaveText("Right");
});

test("a lesson starts a puzzle that needs its technique", async ({ page }) => {
  await open(page, "#/sudoku/techniques/x-wing");
  await page.getByRole("button", { name: "Play a puzzle that needs this" }).click();
  const sudoku = new SudokuPage(page);
  await expect(sudoku.cells).toHaveCount(81);
  expect((await sudoku.saved()).difficultyLevel).toBeGreaterThanOrEqual(6);
});

test("a game's debrief has its error, its hint, a replay and a drill", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.enter(0, "3");
  await sudoku.cell(1).click();
  await sudoku.button("Hint").click();
  await expect(sudoku.panel).toBeVisible();
  await sudoku.reload();
  await sudoku.win();
  await sudoku.result.getByRole("link", { name: "Debrief" }).click();
  await expect(page.getByRole("heading", { name: "Where the time went" })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Full House/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /Hint: Wrong digit/ })).toBeVisible();
  await page.getByRole("button", { name: /Wrong 3 in r1c1, counted as an error/ }).click();
  const board = page.getByRole("img", { name: "The board in the replay" });
  await expect(board.locator("[data-error]")).toHaveText("3");
  await expectAccessible(page);
  await page.getByRole("slider", { name: "Move" }).press("End");
  await expect(board.locator(".digit")).toHaveCount(81);
  await page.getByRole("button", { name: "Play the replay" }).click();
  await expect(board.locator("[data-error]")).toHaveText("3");
  await page.getByRole("link", { name: /^Drill: / }).click();
  await expect(page.getByRole("grid", { name: "The drill's board" })).toBeVisible();
});

test("a date in History opens that game's debrief", async ({ page }) => {
  await seed(page, { [HISTORY_KEY]: fixture("history-logged") });
  await open(page, "#/sudoku/history");
  await page.getByTitle("Debrief").click();
  await expect(page.getByText(/Your longest wait was 1:00, before the \d in r2c1/)).toBeVisible();
});

test("New game lists every level with what it asks for", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.button("New game").click();
  await page.getByText("Compare all levels").click();
  const levels = page.getByRole("button", { name: /^Level \d+ · .* clues/ });
  await expect(levels).toHaveCount(10);
  await expectAccessible(page);
  await levels.nth(1).click();
  await expect(page.getByRole("slider")).toHaveValue("2");
});
