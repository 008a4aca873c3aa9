import { expect, expectAccessible, open, stored, test } from "../support/test.js";
import { HISTORY_KEY, SudokuPage } from "./sudoku-page.js";

test("a level 10 puzzle is solved by hints alone", async ({ page }) => {
  test.slow();
  // The same seed gives the same puzzle, which is known to need a chain.
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(7)));
  const sudoku = await SudokuPage.open(page);
  await sudoku.startLevel(10);
  expect((await sudoku.saved()).puzzle.difficultyRating).toBeLessThan(20);
  let chains = 0;
  while (!(await sudoku.saved()).isCompleted) {
    await page.keyboard.press("h");
    await page.locator(".sudoku-panel").waitFor();
    await page.keyboard.press("h");
    chains += await page.locator(".sudoku-links .strong[d^=M]").count();
    await page.keyboard.press("h");
    await page.keyboard.press("h");
  }
  await expect(sudoku.result).toContainText("Solved with hints");
  expect(chains).toBeGreaterThan(0);
  const [record] = await stored(page, HISTORY_KEY);
  expect(record).toMatchObject({ difficultyLevel: 10, errorCount: 0, usedHints: true });
});

test("a hint points out a wrong digit first, in three stages", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.enter(1, "2");
  await sudoku.button("Hint").click();
  await expect(sudoku.panel).toContainText("Where to look");
  await expect(sudoku.button("Show more")).toBeFocused();
  await sudoku.button("Show more").click();
  await expect(sudoku.button("Show answer")).toBeVisible();
  const reason = await sudoku.panel.getByRole("paragraph").first().textContent();
  await sudoku.button("Show answer").click();
  await expect(sudoku.button("Apply")).toBeVisible();
  await expect(sudoku.panel).toContainText(reason);
  await expect(sudoku.panel).toContainText("r1c2 is row 1, column 2");
  await expectAccessible(page);
  await sudoku.button("Apply").click();
  await expect(sudoku.cell(1)).toHaveText("");
});

test("a hint that arrives during a pause is dropped, and does not count as help", async ({
  context,
  page,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/worker-*.js", (route) => released.then(() => route.continue()));
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const count = () => (window.hints = (window.hints ?? 0) + 1);
    Worker.prototype.postMessage = function (message) {
      const isHint = new TextDecoder().decode(message[0]).includes("sudoku/hint");
      if (isHint) this.addEventListener("message", count);
      postMessage.call(this, message);
    };
  });
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.button("Hint").click();
  await sudoku.button("Pause").click();
  await expect(sudoku.veil).toBeVisible();
  release();
  // The other is the one that the screen asks for to warm the worker up.
  await page.waitForFunction(() => window.hints === 2);
  await sudoku.button("Resume").last().click();
  await expect(sudoku.veil).toBeHidden();
  await expect(sudoku.panel).toBeHidden();
  expect((await sudoku.saved()).usedHints).toBeUndefined();
});

test("a technique is explained on a worked example", async ({ page }) => {
  await open(page, "#/sudoku/techniques");
  await page.getByRole("link", { name: "X-Wing", exact: true }).click();
  await page.getByRole("radio", { name: "Result" }).click();
  const example = page.getByRole("img", { name: "The worked example" });
  await expect(example.locator(".note.primary")).toHaveCount(4);
  await expect(example.locator(".note.removed").first()).toBeVisible();
  await expectAccessible(page);
});
