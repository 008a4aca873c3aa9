import { readdirSync } from "node:fs";

import { serve } from "../../../scripts/lib/static-server.js";
import { LibraryPage, manyRows } from "../chess-library/library-page.js";
import { Player } from "../support/player.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

const PROGRAM_PACKS = ["packs/file-readers", "packs/sudoku-drills"].flatMap((pack) =>
  readdirSync(`dist/${pack}`).map((file) => `${pack}/${file}`),
);

/** The service worker fetches these right after the core. */
const hasProgramPacks = (page) =>
  page.evaluate(async (files) => {
    const found = await Promise.all(files.map((file) => caches.match(file)));
    return found.every(Boolean);
  }, PROGRAM_PACKS);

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
    await expect.poll(() => hasProgramPacks(page)).toBe(true);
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

test.describe("the offline set-up", () => {
  const READY = "Ready to play offline";
  const INTERRUPTED = "Not ready offline yet: a download failed";
  const evict = (page) =>
    page.evaluate(async () => Promise.all((await caches.keys()).map((it) => caches.delete(it))));

  let host, readFromDisk;
  test.beforeEach(async () => {
    host = await serve("dist", { base: "/play/" });
    readFromDisk = host.read;
  });
  test.afterEach(() => host.stop());

  async function expectPlayableWithoutHost(page) {
    await expect(page.getByText(READY)).toBeVisible();
    await host.stop();
    await page.goto("about:blank");
    await page.goto(host.url);
    await expect(page.locator(".app:not(:has(.waiting))")).toBeVisible();
    await Player.of(page).chess.win();
  }

  const drop = (pattern, times) => {
    host.read = (file) =>
      pattern.test(file) && times-- > 0 ? Promise.reject(new Error("dropped")) : readFromDisk(file);
  };

  test("survives a dropped download", async ({ page }) => {
    drop(/^LICENSE/, 1);
    await page.goto(host.url);
    await expectPlayableWithoutHost(page);
  });

  test("says so while a file keeps failing, and finishes by itself", async ({ page }) => {
    drop(/^LICENSE/, Infinity);
    await page.goto(host.url);
    await expect(page.getByText(INTERRUPTED)).toBeVisible();
    host.read = readFromDisk;
    await expectPlayableWithoutHost(page);
  });

  test("survives a host that rewrites the HTML", async ({ page }) => {
    host.read = async (file) => {
      const bytes = await readFromDisk(file);
      return file === "index.html" ? Buffer.from(`${bytes}<!-- ${Math.random()} -->`) : bytes;
    };
    await page.goto(host.url);
    await expectPlayableWithoutHost(page);
  });

  test("is not called ready after an eviction until it is repaired", async ({ page }) => {
    await page.goto(host.url);
    await expect(page.getByText(READY)).toBeVisible();
    await page.getByRole("link", { name: "About" }).click();
    await evict(page);
    drop(/^LICENSE/, Infinity);
    await page.goBack();
    await expect(page.getByText(INTERRUPTED)).toBeVisible();
    await page.reload();
    await expect(page.getByText(INTERRUPTED)).toBeVisible();
    host.read = readFromDisk;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expectPlayableWithoutHost(page);
  });
});
