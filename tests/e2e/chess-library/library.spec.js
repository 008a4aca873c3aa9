import { readFileSync } from "node:fs";

import { ChessPage } from "../chess/chess-page.js";
import { expect, expectAccessible, open, seed, stored, test } from "../support/test.js";
import { LibraryPage, manyRows, sample } from "./library-page.js";

let library;
let chess;

test.beforeEach(({ page }) => {
  library = new LibraryPage(page);
  chess = new ChessPage(page);
});

test("an import and its progress survive a reload and a second import", async ({ page }) => {
  await library.open();
  await library.import("sample.json");
  await library.play();
  await chess.play("a2a7", "b1b8");
  await chess.expectSolved();

  await library.open();
  await library.reload();
  await expect(library.imports).toContainText(["1 of 2 solved"]);
  await expect(library.imports.locator("strong")).toHaveText("short");
  await expect(library.imports).toContainText(["<b>HTML</b> stays text"]);
  await expectAccessible(page);

  await library.import("sample.json");
  await expect(library.dialog).toContainText("your progress is kept");
  await library.press("Close");
  await expect(library.imports).toContainText(["1 of 2 solved"]);
});

test("a collection is exported, renamed, and deleted after a confirmation", async ({ page }) => {
  await seed(page, { "club-night": { collectionId: "club-night", solvedPuzzles: [] } });
  await library.open();
  await library.import("sample.json");
  await library.press("Close");

  await library.manage("Club night");
  await expectAccessible(page);
  expect(JSON.parse(await library.export("JSON"))).toEqual(JSON.parse(sample("sample.json")));
  expect(await library.download("PGN")).toEqual({
    name: "Club night.pgn",
    text: expect.stringContaining("1. Ra7 ( 1. Rb7 $1 Kg8 2. Ra8# )"),
  });
  await page.getByLabel("Name").fill("<i>Mine</i>");
  await library.press("Rename");

  await library.manage("<i>Mine</i>");
  await library.press("Delete collection");
  await library.press("Cancel");
  await expect(library.imports).toHaveCount(1);
  await library.press("Delete collection");
  await library.press("Delete");
  await expect(library.imports).toHaveCount(0);
  await expect.poll(() => library.storedKeys()).toEqual([]);
  expect(await stored(page, "club-night")).toBeNull();
});

test("a bundled collection of several chunks exports the puzzles of the repository", async () => {
  const collection = JSON.parse(readFileSync("puzzles/chess/mate-in-one.json", "utf8"));
  await library.open();
  await library.manage(collection.title);
  expect(JSON.parse(await library.export("JSON"))).toEqual(collection);
});

test("paste, drop and filters work, and every fault is named", async ({ page }) => {
  await library.open();
  await library.press("Import");
  await library.paste("Dear diary");
  await expect(library.dialog.getByRole("alert")).toContainText("not JSON, PGN, EPD");
  await expectAccessible(page);
  await library.paste(`${sample("sample.pgn")}\n[Event "Casual"]\n\n1. e4 *`);
  await library.confirm();
  await expect(library.dialog).toContainText("2 puzzles imported, 1 skipped");
  await expect(library.dialog.getByRole("listitem")).toHaveText(/game 3 at line 16.*no FEN/);
  await expectAccessible(page);

  await library.press("Import more");
  await page.getByText("Options and filters").click();
  await page.getByLabel("Lowest rating").fill("1000");
  await library.choose("lichess.csv.zst", sample("sample.csv.zst"));
  await expect(library.dialog).toContainText("2 puzzles imported, 1 outside the filter");
  await library.press("Close");

  await library.drop("club.csv", manyRows(403));
  await library.confirm();
  await expect(library.dialog).toContainText("3 puzzles imported, 400 outside the filter");
});

test("a first board needs one chunk of puzzles, and no worker", async ({ page, context }) => {
  const chunks = [];
  await context.route("**/worker*", () => {});
  page.on("request", (request) => /\/puzzles\/chess\//.test(request.url()) && chunks.push(request));
  await chess.open("play");
  await chess.expectTurn();
  expect(chunks).toHaveLength(1);
});

test("a killed first import is swept, but not while it runs in another tab", async ({
  page,
  context,
}) => {
  test.slow();
  const other = new LibraryPage(await context.newPage());
  await other.open();
  await library.open();
  await library.press("Import");
  await library.choose("large.csv", manyRows(600_000));
  await expect.poll(() => library.storedKeys(), { timeout: 30_000 }).not.toEqual([]);
  const [first] = await library.storedKeys();
  const importId = first.split("/")[2];

  // An import sweeps before it stores anything, so its end shows that a sweep has been tried.
  await other.import("sample.json");
  await expect(library.dialog).toContainText("so far");
  expect(await other.storedKeys()).toContain(first);

  await open(other.page, "#/about");
  await page.close();
  await other.page.reload();
  const left = async () => (await other.storedKeys()).filter((key) => key.includes(importId));
  await expect.poll(left, { timeout: 30_000 }).toEqual([]);
  await other.open();
  await expect(other.imports).toContainText(["Club night"]);
});

test("a cancelled import leaves nothing behind", async () => {
  await library.open();
  await library.press("Import");
  await library.choose("large.csv", manyRows(400_000));
  await expect.poll(() => library.storedKeys(), { timeout: 30_000 }).not.toEqual([]);
  await library.press("Cancel");
  await expect.poll(() => library.storedKeys(), { timeout: 30_000 }).toEqual([]);
  await expect(library.imports).toHaveCount(0);
});

test("an imported id never takes another app's key", async ({ page }) => {
  await seed(page, { "club-night": { theirs: true } });
  await library.open();
  await library.import("sample.json");
  await library.play();
  await chess.play("a2a7");
  await expect.poll(() => stored(page, "club-night-2")).not.toBeNull();
  expect(await stored(page, "club-night")).toEqual({ theirs: true });
});

test("a long list scrolls to its end and filters, with few rows on the page", async ({ page }) => {
  await library.open();
  await library.import("many.csv", manyRows(3000));
  await library.play();
  await chess.play("a1a8");
  await chess.expectSolved();
  await library.openList();
  await expect(library.rows.first()).toHaveText(/Puzzle p0.*Solved/);
  await expectAccessible(page);

  await library.viewport.hover();
  // A busy browser can drop a turn of the wheel.
  await expect(async () => {
    await page.mouse.wheel(0, 1_000_000);
    expect(await library.viewport.evaluate((list) => list.scrollTop)).toBeGreaterThan(0);
  }).toPass();
  await expect(library.rows.filter({ hasText: "p2999" })).toBeInViewport();
  await expect(library.rows).toHaveCount(60);

  await page.getByLabel("Difficulty").selectOption("Advanced");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("fork");
  await expect(library.dialog.getByRole("status")).toHaveText("128 puzzles");
  await library.rows.first().click();
  await expect
    .poll(() => chess.place(new URL(page.url()).hash.split("/")[2]))
    .toMatchObject({
      currentPuzzleId: "p1106",
    });
});

test("missing tags and ratings are worked out after the import", async ({ page }) => {
  await library.open();
  await library.import("sample.epd");
  const isAnnotated = async () =>
    (await library.storedKeys()).some((key) => key.endsWith("rows/0"));
  await expect.poll(isAnnotated, { timeout: 30_000 }).toBe(true);
  await library.play();
  await library.openList();
  await page.getByRole("combobox", { name: "Theme" }).selectOption("mateIn1");
  await expect(library.rows).toHaveText([/Back rank.* · \d+/, /Two rooks.* · \d+/]);
});
