// What a newcomer is shown, and where their results then appear.

import { expect, open, PHONE, test } from "../support/test.js";
import { ChessPage } from "./chess-page.js";

test.use(PHONE);

test("the first board teaches in three steps, holds still, and fills Progress", async ({
  page,
}) => {
  const chess = new ChessPage(page);
  const steps = page.getByRole("region", { name: "First steps" });
  await open(page, "#/progress");
  await expect(page.getByText("your rating and your bests appear here")).toBeVisible();
  await chess.open("play");
  await expect(steps).toContainText("Follow the arrow");
  await expect(page.locator(".chess-shapes .best")).toHaveAttribute("d", /^M/);
  const box = await chess.board.boundingBox();
  await chess.solve();
  await expect(chess.prompt).toContainText("Your first puzzle");
  await expect(steps).toContainText("Press Next");
  await chess.press("Next");
  await expect(steps).toContainText("Press Hint");
  await chess.solve();
  await expect(steps).toBeHidden();
  await expect(chess.prompt).toContainText("2 in a row");
  expect(await chess.board.boundingBox()).toEqual(box);

  await chess.press("Details and settings");
  await page.getByRole("link", { name: "Board and pieces" }).click();
  await page.getByRole("link", { name: "Back" }).click();
  await chess.expectSolved();
  await open(page, "#/progress");
  await expect(page.locator("section", { hasText: "Chess Puzzles" })).toContainText(/Puzzles\s*2/);
});
