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

test("a daily is won and can be shared, and leaves the campaign alone", async ({ page }) => {
  const line = new LinePage(page);
  await line.open("#/one-line/daily/2025-06-02");
  await line.drawWithMouse(await line.revealLine());
  await expect(line.button("Share")).toBeVisible();
  expect(JSON.stringify(await stored(page, "triptych:daily"))).toContain("2025-06-02");
  expect(await stored(page, PROGRESS)).toBeNull();
});

test("a daily from the future is refused", async ({ page }) => {
  await open(page, "#/one-line/daily/2999-01-01");
  await expect(page.getByText("That day has not come yet.")).toBeVisible();
});
