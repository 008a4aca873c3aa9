import { PHONE, expect, expectAccessible, open, test } from "../support/test.js";
import { FIRST_LINE, LinePage } from "./line-page.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer is led by their own line, once, and the board stays still", async ({ page }) => {
    const line = new LinePage(page);
    const steps = page.getByRole("region", { name: "First steps" });
    await line.open();
    const before = await line.board.boundingBox();
    await expect(steps).toContainText("Press on the dot");
    await line.press([FIRST_LINE[0]]);
    await expect(steps).toContainText("draw into the square");
    await line.drag(FIRST_LINE.slice(1));
    await expect(steps).toContainText("Let go");
    await line.lift();
    await expect(line.stat("Chapter")).toHaveText("1 of 12");
    expect(await line.board.boundingBox()).toEqual(before);
    await line.button("Play again").tap();
    await expect(steps).toBeHidden();
    await line.draw(FIRST_LINE);
    await expect(line.result).toContainText("That equals your best here.");
  });

  test("first steps that are skipped do not come back", async ({ page }) => {
    const line = new LinePage(page);
    await line.open();
    await line.button("Skip").tap();
    await expect(line.board.locator(".line-beacon")).toHaveCount(0);
    await page.reload();
    await expect(line.board).toBeVisible();
    await expect(line.button("Skip")).toBeHidden();
  });
});

test("a wide screen has the chapter and the level's rules beside the board", async ({ page }) => {
  const line = new LinePage(page);
  await line.reach(3);
  await line.open("#/one-line/1");
  await expect(page.locator(".line-rules .line-rule")).toHaveCount(2);
  await line.link(/^Level 2 .*, solved$/).click();
  await expect(page.locator(".line-rules")).toContainText("Never touch red.");
  await expectAccessible(page);
});

test("Progress says how to begin, and then counts the levels of each open chapter", async ({
  page,
}) => {
  const line = new LinePage(page);
  await open(page, "#/progress");
  await expect(line.link("Play level 1")).toBeVisible();
  await line.reach(15);
  await open(page, "#/progress");
  await expect(page.locator(".line-standings li")).toHaveText([
    /First Lines\s*12 of 12/,
    /Rooms and Doors\s*2 of 12/,
    /Numbers\s*0 of 12/,
  ]);
});
