import { expect, expectAccessible, test } from "../support/test.js";
import { fixture, SESSION_KEY, SudokuPage } from "./sudoku-page.js";

/** The sample game, with the clock standing still from then on. */
async function openWithClock(page) {
  await page.clock.install({ time: new Date("2027-01-01T10:00:00Z") });
  const sudoku = await SudokuPage.openSample(page);
  await page.clock.pauseAt(new Date("2027-01-01T10:04:00Z"));
  await page.keyboard.press("ArrowRight");
  const start = (await sudoku.saved()).elapsedTime;
  return { sudoku, played: async () => (await sudoku.saved()).elapsedTime - start };
}

test("an idle game pauses after five minutes, and a mouse move resumes it", async ({ page }) => {
  const { sudoku, played } = await openWithClock(page);
  await page.clock.fastForward("02:00:00");
  await expect(sudoku.veil).toBeVisible();
  await expect(sudoku.cell(3).getByText("3")).toBeHidden();
  expect(await played()).toBe(300_000);
  await page.mouse.move(200, 200);
  await expect(sudoku.veil).toBeHidden();
});

test("time counts up to a loss of focus, and again from the return", async ({ page }) => {
  const { sudoku, played } = await openWithClock(page);
  const send = (name) => page.evaluate((name) => dispatchEvent(new Event(name)), name);
  await page.clock.fastForward(7000);
  await send("blur");
  await expect(sudoku.veil).toBeVisible();
  await page.clock.fastForward(60_000);
  await send("focus");
  await expect(sudoku.veil).toBeHidden();
  await page.clock.fastForward(2000);
  await page.keyboard.press("ArrowRight");
  expect(await played()).toBe(9000);
});

test("a documented pause ends with a click, which reaches its cell", async ({ page }) => {
  const paused = { ...fixture("session"), isPaused: true, pausedAt: 1_760_686_500_000 };
  const sudoku = await SudokuPage.open(page, { [SESSION_KEY]: paused });
  await expect(sudoku.veil).toBeVisible();
  await sudoku.enter(0, "2");
  await expect(sudoku.cell(0)).toHaveText("2");
  expect(await sudoku.saved()).toMatchObject({ isPaused: false, pausedAt: null });
});

test("a manual pause outlasts input and a reload", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.button("Pause").click();
  const { elapsedTime } = await sudoku.saved();
  await sudoku.reload();
  await page.mouse.click(200, 200);
  await page.keyboard.press("ArrowRight");
  await expect(sudoku.veil).toBeVisible();
  await expectAccessible(page);
  expect(await sudoku.saved()).toMatchObject({ elapsedTime, isPaused: true });
  await sudoku.button("Resume").click();
  await expect(sudoku.veil).toBeHidden();
});
