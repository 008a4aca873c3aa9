import { PHONE, expect, expectAccessible, open, stored, test } from "../support/test.js";
import { FIRST_LINE, LinePage, PROGRESS, bundledLevel, solutionOf } from "./line-page.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer is drawing after one tap, and the win outlasts a reload", async ({ page }) => {
    const line = new LinePage(page);
    await open(page, "#/");
    await line.link("Play One Line Too Many").tap();
    await line.draw(FIRST_LINE);
    await line.link("Next level").tap();
    await expect(page).toHaveURL(/#\/one-line\/2$/);
    await page.reload();
    await expect(line.board).toBeVisible();
    expect(await stored(page, PROGRESS)).toEqual({
      version: 1,
      completedLevels: [1],
      highestUnlocked: 2,
      lastPlayed: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
    });
  });

  test("the last level leads to the ending", async ({ page }) => {
    const line = new LinePage(page);
    await line.reach(120);
    await open(page, "#/one-line/ending");
    await line.link("Play level 120").tap();
    await line.draw(solutionOf(bundledLevel(120)));
    await line.link("The ending").tap();
    await expect(page.getByRole("heading", { name: "Not one line too many" })).toBeVisible();
    await expectAccessible(page);
  });
});

test("the map shows a documented save as miniatures, marks and locks", async ({ page }) => {
  const line = new LinePage(page);
  await line.reach(6);
  await open(page, "#/one-line");
  await expect(page.getByText("5 of 204 solved")).toBeVisible();
  await expect(page.locator(".line-tile .line-miniature")).toHaveCount(204);
  await expect(line.link(/^Level \d+ .*, solved$/)).toHaveCount(5);
  await expect(line.link(/^Level 7 .*, locked$/)).toBeDisabled();
  await expectAccessible(page);
  await line.link(/^Level 6 .*, open$/).click();
  await expect(line.board).toBeVisible();

  await open(page, "#/one-line/7");
  await expect(page.getByText("This is locked until you solve level 6.")).toBeVisible();
  await open(page, "#/one-line/121");
  await expect(page.getByText("This is locked until you solve level 12.")).toBeVisible();
  await open(page, "#/one-line/205");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
});

test("a chapter that fails to load says so, and loads on a second try", async ({ page }) => {
  const line = new LinePage(page);
  await page.route("**/puzzles/one-line/01-*", (route) => route.fulfill({ body: "[{" }), {
    times: 1,
  });
  await open(page, "#/one-line/1");
  await expect(page.getByRole("alert")).toContainText("Could not read the levels");
  await line.button("Try again").click();
  await expect(line.board).toBeVisible();
});

test("the keyboard alone wins, and hears where the line is", async ({ page }) => {
  const line = new LinePage(page);
  await line.open();
  await line.type("Space");
  await expect(line.announcer).toContainText("Pen down. 1 dot and 1 shape left. On open ground.");
  await line.type("PageDown", 10);
  await line.type("ArrowDown", 2);
  await line.type("l");
  await expect(line.announcer).toContainText("In shape 1. Up: the way out of shape 1 in 2 steps.");
  await line.type("ArrowUp", 3);
  await line.type("ArrowDown", 2);
  await expect(line.announcer).toContainText("That line went back into a shape.");
  await line.type("Backspace", 4);
  await line.type("PageDown", 10);
  await line.type("ArrowDown", 9);
  await line.type("Enter");
  await expect(line.stat("Tries")).toHaveText("1");
  await line.type("Tab");
  await line.type("Enter");
  await expect(page).toHaveURL(/#\/one-line\/2$/);
});

test("what the L key shows fits under the board of the smallest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const line = new LinePage(page);
  await line.open();
  await line.type("Space");
  await line.type("l");
  await expect(line.message).toHaveText("On open ground. Nearest is shape 1, 5 right and 10 down.");
  expect(await line.hiddenText()).toBe(0);
});

test("the last hint is a line that wins", async ({ page }) => {
  const line = new LinePage(page);
  await line.reach(30);
  await line.open("#/one-line/30");
  await line.drawWithMouse(await line.revealLine());
  await expect(line.stat("Hints")).toHaveText("3");
});

test("help and options open over the game, and are accessible", async ({ page }) => {
  const line = new LinePage(page);
  await line.open();
  await line.type("?");
  await expect(page.getByRole("dialog")).toContainText("Never touch red.");
  await expectAccessible(page);
  await line.type("Escape");
  await line.button("Options").click();
  await page.getByRole("switch", { name: /Relaxed/ }).check();
  await line.type("Escape");
  await expect(line.button("Relaxed")).toHaveAttribute("aria-pressed", "true");
});

test("Back from Settings returns to the level", async ({ page }) => {
  const line = new LinePage(page);
  await line.open();
  await line.button("Options").click();
  await line.link("All settings").click();
  await expect(page.getByRole("heading", { name: "Settings", level: 1 })).toBeVisible();
  await line.link(/^Back$/).click();
  await expect(page).toHaveURL(/#\/one-line\/1$/);
});
