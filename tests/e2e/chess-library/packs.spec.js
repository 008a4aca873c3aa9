import { readdirSync, readFileSync } from "node:fs";

import { serve } from "../../../scripts/lib/static-server.js";
import { ChessPage } from "../chess/chess-page.js";
import { test as base, expect, expectAccessible, open } from "../support/test.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serve("dist", { base: "/play/" });
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

test.use({ serviceWorkers: "allow" });

const FILES = readdirSync("dist/packs/chess-puzzles");
/** Some sixty files come one after another. */
const WHOLE_PACK = { timeout: 60_000 };
const packOf = (page) => page.getByRole("group", { name: "More chess puzzles" });

const keptFiles = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open("triptych-packs /play/")).keys();
    const puzzles = requests.filter(({ url }) => url.includes("/chess-puzzles/"));
    return puzzles.map(({ url }) => url.split("/").pop()).sort();
  });

const saveData = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(navigator, "connection", { value: { saveData: true } });
  });

async function openSettings(page) {
  await open(page, "#/settings");
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 60_000 });
}

test("a pack comes by itself, drops what is outdated, and plays offline", async ({
  page,
  host,
}) => {
  await page.goto("./icons/mark.svg");
  await page.evaluate(async () => {
    const cache = await caches.open("triptych-packs /play/");
    await cache.put("/play/packs/chess-puzzles/outdated.json", new Response("[]"));
  });
  await openSettings(page);
  await expect(packOf(page)).toContainText(/\d\.\d\sMB · Available offline/, WHOLE_PACK);
  expect(await keptFiles(page)).toEqual(FILES);
  await expectAccessible(page);

  await host.stop();
  await page.reload();
  const chess = new ChessPage(page);
  await chess.open("mixed-bag");
  await chess.solve();
});

test("under Save-Data a pack waits to be asked for, and an altered file is refused", async ({
  page,
  host,
  errors,
}) => {
  const read = host.read;
  host.read = async (file) => (file.startsWith("packs/") ? Buffer.from("[]") : read(file));
  await saveData(page);
  await openSettings(page);
  await expect(packOf(page)).toContainText(/Not offline yet\s*Download/);
  await packOf(page).getByRole("button").click();
  await expect(packOf(page)).toContainText("the download failed");
  expect(await keptFiles(page)).toEqual([]);

  host.read = read;
  await expect(packOf(page)).toContainText("Available offline", WHOLE_PACK);
  expect(errors.splice(0).filter((error) => !/integrity|digest/.test(error))).toEqual([]);
});

test("the core alone serves the daily and every mode offline", async ({ page, host }) => {
  const index = readdirSync("dist/puzzles").find((name) => name.startsWith("chess-index"));
  const chunks = JSON.parse(readFileSync(`dist/puzzles/${index}`, "utf8")).flatMap(
    ({ id, chunks }) => (id.startsWith("daily-") ? [] : chunks),
  );
  const themes = (some) => new Set(some.flatMap(({ tags }) => tags));
  expect(themes(chunks.filter(({ file }) => !file.startsWith("packs/")))).toEqual(themes(chunks));

  await saveData(page);
  await openSettings(page);
  await host.stop();
  await page.reload();
  const chess = new ChessPage(page);
  for (const route of ["play", "daily", "rated", "themes/skewer"]) {
    await chess.open(route);
    await chess.expectTurn();
  }
  await open(page, "#/chess/mixed-bag");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
});

test("without the file readers an import says so, and with them it works offline", async ({
  page,
  host,
  errors,
}) => {
  const clues = "...8.7..3.6...47...9.........9.2....3......1......64..7...........5..2.8...96..4.";
  const importClues = async () => {
    await open(page, "#/sudoku/import");
    await page.getByRole("textbox").fill(clues);
    await page.locator("main .primary").click();
  };
  const read = host.read;
  await saveData(page);
  host.read = (file) => read(file.startsWith("packs/") ? "missing" : file);
  await openSettings(page);
  await importClues();
  await expect(page.getByRole("dialog")).toContainText("needs a pack that is not on this device");
  expect(errors.splice(0).filter((error) => !/404|integrity|digest/.test(error))).toEqual([]);

  host.read = read;
  await openSettings(page);
  const pack = page.getByRole("group", { name: "File readers" });
  await pack.getByRole("button").click();
  await expect(pack).toContainText("Available offline");
  await host.stop();
  await page.reload();
  await importClues();
  await expect(page.getByRole("dialog")).toContainText(/Level \d+/);
});
