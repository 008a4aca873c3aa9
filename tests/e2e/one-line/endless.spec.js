import { expect, expectAccessible, open, stored, test } from "../support/test.js";
import { LinePage, PROGRESS, solutionOf } from "./line-page.js";

async function tier(page, difficulty) {
  const { tiers } = await stored(page, "triptych:one-line:endless");
  return tiers.find((each) => each.difficulty === difficulty);
}

test("an Endless level survives a reload, counts once, and is followed by another", async ({
  page,
}) => {
  const line = new LinePage(page);
  await open(page, "#/one-line/endless");
  await expectAccessible(page);
  await line.link("Easy").click();
  await expect(line.board).toBeVisible();
  const { level } = await tier(page, 2);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(level.name);

  await line.drawWithMouse(solutionOf(level));
  await line.button("Play again").click();
  await line.drawWithMouse(solutionOf(level));
  await expect(line.link("1 win")).toBeVisible();

  await line.button("Next level").click();
  await expect(line.board).toHaveAttribute("data-phase", "ready");
  await expect(line.ink.locator("path")).toHaveCount(0);
  const next = (await tier(page, 2)).level;
  expect(next.elements).not.toEqual(level.elements);
  await line.drawWithMouse(solutionOf(next));
  await line.link("2 wins").click();
  await expect(line.link("Easy")).toContainText("2 wins");
  expect(await stored(page, PROGRESS)).toBeNull();
});

test("a won daily keeps its result and Share after a reload, and leaves the campaign alone", async ({
  page,
}) => {
  const line = new LinePage(page);
  await line.open("#/one-line/daily/2025-06-02");
  await line.drawWithMouse(await line.revealLine());
  await expect(line.result).toContainText("solution shown");
  await page.reload();
  await expect(line.result).toContainText("solution shown");
  await expect(line.button("Share")).toBeVisible();
  expect(await stored(page, PROGRESS)).toBeNull();
});

test("a line that is left unfinished counts against the daily", async ({ page }) => {
  const line = new LinePage(page);
  const misses = async () => (await stored(page, "triptych:daily")).dailies[0].misses;
  await line.open("#/one-line/daily/2025-06-02");
  await line.type("Space");
  await page.reload();
  await expect(line.board).toBeVisible();
  await line.type("Space");
  await line.link("Back").click();
  await expect.poll(misses).toBe(2);
});

test("a daily from the future is refused", async ({ page }) => {
  await open(page, "#/one-line/daily/2999-01-01");
  await expect(page.getByText("That day has not come yet.")).toBeVisible();
});
