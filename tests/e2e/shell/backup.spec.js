import { readFileSync } from "node:fs";

import { LibraryPage, manyRows } from "../chess-library/library-page.js";
import { manyRecords } from "../sudoku/sudoku-page.js";
import { Player } from "../support/player.js";
import { DOCUMENTS, FIRST_COLLECTION, everything, fillLocalStorage } from "../support/saves.js";
import { PHONE, expect, expectAccessible, open, seed, stored, test } from "../support/test.js";
import { DataSettings } from "./data-settings.js";

const SAMPLES = Object.fromEntries(DOCUMENTS.map(({ key, value }) => [key, value]));
const FIXTURE = readFileSync("tests/fixtures/shell/backup-v1.json", "utf8");
const MARKUP = '<img src=x onerror="window.ran=true">';

/** Something of every kind, in both stores, beside another app's key. */
async function withEverything(page) {
  await seed(page, {
    ...SAMPLES,
    "sudoku:history": manyRecords(1003),
    "another-app": "its secret",
  });
  const library = new LibraryPage(page);
  await library.open();
  await library.import("rows.csv", manyRows(600));
  await expect
    .poll(async () => (await stored(page, "triptych:sudoku:archive")).waiting)
    .toEqual([]);
  return DataSettings.open(page);
}

const withEntry = (key, value, store = "local") =>
  JSON.stringify([...JSON.parse(FIXTURE), { store, key, value: JSON.stringify(value) }]);

test("one file carries everything to a fresh profile", async ({ page, freshProfile }) => {
  const backup = await (await withEverything(page)).download();
  expect(backup).not.toContain("its secret");

  const elsewhere = await freshProfile();
  await elsewhere.goto(page.url());
  const settings = new DataSettings(elsewhere);
  await settings.preview(backup);
  await expect(settings.dialog).toContainText("1 imported collection");
  await expect(settings.dialog).toContainText(/1,00\d finished games/);
  await expectAccessible(elsewhere);
  expect(await everything(elsewhere)).toEqual({});
  await settings.merge();

  expect(Object.keys(await everything(elsewhere))).toEqual(
    expect.arrayContaining(Object.keys(SAMPLES)),
  );
  expect(await stored(elsewhere, "sudoku:history")).toEqual(await stored(page, "sudoku:history"));
  expect((await stored(elsewhere, "sudoku:current-session")).board).toEqual(
    SAMPLES["sudoku:current-session"].board,
  );
  const archived = (keys) => keys.filter((key) => !key.startsWith("chess/data/"));
  const library = new LibraryPage(elsewhere);
  expect(archived(await library.storedKeys())).toEqual(
    archived(await new LibraryPage(page).storedKeys()),
  );
  await elsewhere.evaluate(() => (location.hash = "#/chess"));
  await library.imports.getByRole("link").first().click();
  await expect(elsewhere.locator("[data-square]")).toHaveCount(64);
});

test("a restore merges unless asked to replace, and never writes another app's key", async ({
  page,
}) => {
  const mine = { version: 1, completedLevels: [7], highestUnlocked: 8 };
  await seed(page, {
    "one-line-progress": mine,
    "sudoku:history": manyRecords(2),
    "another-app": "its secret",
  });
  const settings = await DataSettings.open(page);
  await settings.preview(withEntry("another-app", "overwritten"));
  await settings.merge();
  expect(await stored(page, "one-line-progress")).toMatchObject({
    completedLevels: [1, 2, 3, 7],
    highestUnlocked: 8,
  });
  expect(await stored(page, "sudoku:history")).toHaveLength(2);
  await expect(settings.report).toContainText("3 levels won");
  await expectAccessible(page);

  await settings.preview(FIXTURE);
  await settings.merge();
  await expect(settings.report).toContainText("Nothing new");

  await settings.preview(FIXTURE);
  await settings.startReplacing();
  await settings.expectRestored();
  await expect
    .poll(() => stored(page, "one-line-progress"))
    .toMatchObject({ completedLevels: [1, 2, 3] });
  expect(await stored(page, "sudoku:history")).toBeNull();
  expect((await everything(page))["another-app"]).toBe("its secret");
});

test("a bad file changes nothing, and is refused with its cause as plain text", async ({
  page,
}) => {
  const settings = await DataSettings.open(page);
  await settings.press("Restore a backup");
  for (const [text, cause] of [
    ["PuzzleId,FEN", "not a Triptych backup"],
    [FIXTURE.slice(0, -30), "incomplete"],
    [FIXTURE.replace('"version":1,"created', '"version":2,"created'), "newer version"],
    [
      withEntry("sudoku:current-session", { board: [] }),
      "Sudoku game in that backup cannot be read",
    ],
    [withEntry("chess/head/mine", {}, "database"), "collection is damaged"],
    [withEntry(MARKUP, {}, "database"), MARKUP],
  ]) {
    await settings.choose(text);
    await expect(settings.dialog.getByRole("alert")).toContainText(cause);
  }
  expect(await everything(page)).toEqual({});
  expect(await new LibraryPage(page).storedKeys()).toEqual([]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

for (const [game, keys, entries] of [
  ["Sudoku", /sudoku:/, /^sudoku\//],
  ["Chess Puzzles", new RegExp(`chess:|^${FIRST_COLLECTION}$`), /^chess\//],
  ["One Line Too Many", /one-line/, /^$/],
]) {
  test(`${game} is reset alone, after a confirmation`, async ({ page }) => {
    const settings = await withEverything(page);
    const library = new LibraryPage(page);
    const entryKeys = async () =>
      (await library.storedKeys()).filter((key) => !/\/(rows|bare|tags)/.test(key));
    const [local, database] = [await everything(page), await entryKeys()];
    await settings.press(`Reset ${game}`);
    await settings.press("Cancel");
    expect(await everything(page)).toEqual(local);
    await settings.reset(game);
    await expect(page.getByText(`${game} was reset.`)).toBeVisible();
    // Sudoku at once writes fresh preferences, to note the theme.
    const names = (values) =>
      Object.keys(values)
        .filter((key) => !["sudoku:preferences", "triptych:generation"].includes(key))
        .sort();
    expect(names(await everything(page))).toEqual(names(local).filter((key) => !keys.test(key)));
    expect(await entryKeys()).toEqual(database.filter((key) => !entries.test(key)));
  });
}

test("persistent storage is asked for at the first win, and Settings tells the answer", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.granted = true);
    navigator.storage.persisted = async () => Boolean(window.granted);
  });
  await open(page, "#/settings");
  await expect(page.getByText("Not protected")).toBeVisible();
  await Player.of(page).oneLine.win();
  await open(page, "#/settings");
  await expect(page.getByText("Protected: the browser will not clear it")).toBeVisible();
});

test.describe("replacing is all or nothing", () => {
  const MINE = { version: 1, completedLevels: [7], highestUnlocked: 8 };
  const levelsWon = async (page) => (await stored(page, "one-line-progress")).completedLevels;

  /** The first page has Settings open, with one level won and one collection imported. */
  async function withTwoTabs(page, context) {
    await seed(page, { "one-line-progress": MINE });
    const library = new LibraryPage(page);
    await library.open();
    await library.import("rows.csv", manyRows(3));
    const other = await context.newPage();
    await open(other, "#/");
    return { settings: await DataSettings.open(page), other };
  }

  const hasCollection = async (page) =>
    (await new LibraryPage(page).storedKeys()).some((key) => key.startsWith("chess/head/"));

  test("a second tab takes up the backup, and does not bring the old data back", async ({
    page,
    context,
  }) => {
    const { settings, other } = await withTwoTabs(page, context);
    await settings.preview(FIXTURE);
    await settings.startReplacing();
    await settings.expectRestored();
    await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(other.locator(".game-card[data-game=one-line]")).toContainText("Level 4 of");
    expect(await levelsWon(other)).toEqual([1, 2, 3]);
    expect(await new LibraryPage(page).storedKeys()).toEqual([]);
  });

  for (const survivor of ["the next visit", "a second tab"]) {
    test(`${survivor} undoes a restore that was killed between the two stores`, async ({
      page,
      context,
    }) => {
      const { settings, other } = await withTwoTabs(page, context);
      if (survivor === "the next visit") await other.close();
      await settings.preview(FIXTURE);
      await page.evaluate(() => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (...message) {
          if (!localStorage.getItem("triptych:generation")) postMessage.apply(this, message);
        };
      });
      await settings.startReplacing();
      await expect.poll(() => levelsWon(page)).toEqual([1, 2, 3]);
      await page.close();

      const next = other.isClosed() ? await context.newPage() : other;
      if (other.isClosed()) await open(next, "#/");
      await expect(new DataSettings(next).warning("has been undone")).toBeVisible();
      await expect(next.locator(".game-card")).toHaveCount(3);
      expect(await levelsWon(next)).toEqual([7]);
      expect(await stored(next, "triptych:settings")).toBeNull();
      expect(await hasCollection(next)).toBe(true);
    });
  }

  test("a backup that does not fit erases nothing", async ({ page, context }) => {
    const { settings } = await withTwoTabs(page, context);
    await settings.preview(withEntry("sudoku:history", manyRecords(500)));
    await page.evaluate(() => localStorage.setItem("room", "x".repeat(2000)));
    await fillLocalStorage(page);
    await page.evaluate(() => localStorage.removeItem("room"));
    const before = await everything(page);
    await settings.startReplacing();
    await expect(settings.warning("storage is full")).toContainText("Nothing was changed");
    expect(await everything(page)).toEqual(before);
    expect(await hasCollection(page)).toBe(true);
  });
});

test("a Sudoku that is open in another tab starts afresh after a reset", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(other, "#/");
  const { sudoku } = Player.of(other);
  await sudoku.begin();
  await sudoku.step(2);
  const { sessionId } = await stored(other, sudoku.key);

  await (await DataSettings.open(page)).reset("Sudoku");
  await expect(page.getByText("Sudoku was reset.")).toBeVisible();
  await expect
    .poll(async () => (await stored(other, sudoku.key))?.sessionId ?? sessionId)
    .not.toBe(sessionId);
  await expect.poll(() => sudoku.digits()).toEqual((await stored(other, sudoku.key)).board.flat());
  await sudoku.step(1);
  expect(JSON.stringify(await everything(other))).not.toContain(sessionId);
});

test.describe("where the browser will not promise to keep storage", () => {
  test.use(PHONE);

  test("Home says so once, and Settings then has the date of the backup", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = navigator.storage.persisted = async () => false;
    });
    await page.clock.setFixedTime("2026-12-25T12:00:00Z");
    await seed(page, { "one-line-progress": { completedLevels: [1, 2, 3], highestUnlocked: 4 } });
    await DataSettings.open(page);
    await expect(page.getByText("No backup has been made")).toBeVisible();

    await open(page, "#/");
    const reminder = page.getByRole("status", { name: "Keep your progress" });
    await expect(reminder).toContainText("seven days");
    await expectAccessible(page);
    expect(await new DataSettings(page).download()).toContain("one-line-progress");

    await page.reload();
    await expect(page.locator(".game-card")).toHaveCount(3);
    await expect(reminder).toBeHidden();
    await DataSettings.open(page);
    await expect(page.getByText(/Last backup: .*25.*2026/)).toBeVisible();
  });
});
