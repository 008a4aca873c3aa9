import { serve } from "../../../scripts/lib/static-server.js";
import { LibraryPage, manyRows } from "../chess-library/library-page.js";
import { Player } from "../support/player.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

for (const base of ["/", "/deep/under/here/"]) {
  test(`after one visit at ${base} everything works with the server stopped`, async ({
    page,
    context,
  }) => {
    const origins = new Set();
    context.on("request", (request) => origins.add(new URL(request.url()).origin));
    const host = await serve("dist", { base });
    await page.goto(`${host.url}#/about`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await host.stop();
    await page.goto(`${host.url}?from=elsewhere`);
    await expect(page.getByText("Ready to play offline")).toBeVisible();

    const go = (route) => page.evaluate((route) => (location.hash = route), route);
    const player = Player.of(page);
    await player.sudoku.begin();
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    await expect(page.getByRole("region", { name: "Help with this board" })).toContainText(
      /row|column|box/i,
    );
    for (const game of [player.chess, player.oneLine, player.sudoku]) await game.win();

    await go("#/one-line/endless/3");
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    await expect(page.getByRole("button", { name: "Next hint" })).toBeVisible();
    await go("#/one-line/editor");
    await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
    await go("#/chess");
    const library = new LibraryPage(page);
    await library.import("rows.csv", manyRows(3));
    await library.play();
    await expect(page.locator("[data-square]")).toHaveCount(64);

    expect([...origins]).toEqual([new URL(host.url).origin]);
  });
}
