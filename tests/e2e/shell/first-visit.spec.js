// scripts/test-fresh also runs this, against scripts/serve.

import { Player } from "../support/player.js";
import { expect, open, test } from "../support/test.js";

test("a new player can win each game", async ({ page }) => {
  await open(page, "#/");
  for (const game of Player.of(page).games) {
    await game.win();
    await expect.poll(() => game.wins()).toBe(1);
  }
});

for (const [route, board] of [
  ["#/sudoku", "[role=gridcell]:not(:empty)"],
  ["#/chess/play", "[data-square]"],
  ["#/one-line/1", "[data-board]"],
]) {
  test(`the first board at ${route} does not wait for the worker`, async ({ page, context }) => {
    await context.route("**/worker-*", () => {});
    await open(page, route);
    await expect(page.locator(board).first()).toBeVisible();
  });
}
