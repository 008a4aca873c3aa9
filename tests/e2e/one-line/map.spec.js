import { readFileSync } from "node:fs";

import { PHONE, expect, expectAccessible, open, stored, test } from "../support/test.js";
import {
  FIRST_LINE,
  LinePage,
  PROGRESS,
  SIDE_PROGRESS,
  bundledLevel,
  solutionOf,
} from "./line-page.js";

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

test("a newcomer's map opens on Daily, Endless and the editor, and leads to each chapter", async ({
  page,
}) => {
  const line = new LinePage(page);
  await open(page, "#/one-line");
  for (const name of ["Play level 1", /^Daily/, /^Endless/, /^Editor/])
    await expect(line.link(name)).toBeInViewport({ ratio: 1 });
  await line.button("The Orrery, locked").tap();
  await expect(page.getByRole("heading", { name: "The Orrery" })).toBeInViewport();
});

test("the first chapter's end opens a side chapter, which keeps its own progress", async ({
  page,
}) => {
  const line = new LinePage(page);
  await line.reach(12);
  await line.open("#/one-line/12");
  await line.draw(solutionOf(bundledLevel(12)));
  await line.link("New side chapter: Numbers").tap({ trial: true });
  const [board, card] = [await line.board.boundingBox(), await line.result.boundingBox()];
  expect(card.y).toBeGreaterThan(board.y + board.height - 1);
  await line.link("New side chapter: Numbers").tap();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("121.");
  await line.draw(solutionOf(bundledLevel(121)));
  await line.link("Map").tap();
  await expect(line.link(/^Level 1(2[1-9]|3[0-2]) .*, open$/)).toHaveCount(3);
  expect((await stored(page, SIDE_PROGRESS)).completedLevels).toEqual([121]);
  expect((await stored(page, PROGRESS)).highestUnlocked).toBe(13);
  await open(page, "#/one-line/125");
  await expect(line.link("Play level 122")).toBeVisible();
});

test("a win leaves a picture on the map, which can be saved and shared", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ files: [{ name, type }] }) => void (window.shared = { name, type });
  });
  const line = new LinePage(page);
  await line.open();
  await line.draw(FIRST_LINE);
  await line.link("Map").tap();
  await page.reload();
  await expect(line.link(/^Level 1 /).locator(".line-ink")).toHaveAttribute("d", /250 350/);
  await line.link("Pictures of First Lines").tap();
  await expect(page.getByRole("img", { name: "The line that won First Steps" })).toBeVisible();
  await expectAccessible(page);

  await line.button("Share").tap();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({ name: "one-line-First-Steps.png", type: "image/png" });
  const download = page.waitForEvent("download");
  await line.button("Save").tap();
  const png = [...readFileSync(await (await download).path())];
  const [ground, shape, ink] = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const green = (x, y) => canvas.getImageData(60 + 3.2 * x, 60 + 3.2 * y, 1, 1).data[1];
    return [green(250, 50), green(185, 165), green(82.7, 95)];
  }, png);
  expect(ground - shape).toBeGreaterThan(40);
  expect(shape - ink).toBeGreaterThan(40);
});

test("the first and last level of each side chapter are won by touch", async ({ page }) => {
  const line = new LinePage(page);
  await line.finishAll();
  for (let first = 121; first < 204; first += 12) {
    for (const level of [first, first + 11].map(bundledLevel)) {
      await line.open(`#/one-line/${level.id}`);
      await expect(page.getByRole("heading", { level: 1 })).toContainText(level.name);
      await line.draw(solutionOf(level));
      await expect(line.stat("Tries")).toHaveText("1");
    }
  }
});

test("in large text the difficulty stays on screen, and the caption is whole", async ({ page }) => {
  const line = new LinePage(page);
  await line.finishAll();
  await line.open("#/one-line/204");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await expect(page.getByRole("img", { name: /^Difficulty/ })).toBeInViewport({ ratio: 1 });
  expect(await line.hiddenText()).toBe(0);
});
