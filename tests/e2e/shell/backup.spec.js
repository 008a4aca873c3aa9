import { readFileSync } from "node:fs";

import { LibraryPage, manyRows } from "../chess-library/library-page.js";
import { manyRecords } from "../sudoku/sudoku-page.js";
import { Player } from "../support/player.js";
import { DOCUMENTS, FIRST_COLLECTION, everything } from "../support/saves.js";
import { expect, expectAccessible, open, seed, stored, test } from "../support/test.js";

const SAMPLES = Object.fromEntries(DOCUMENTS.map(({ key, value }) => [key, value]));
const FIXTURE = readFileSync("tests/fixtures/shell/backup-v1.json", "utf8");
const MARKUP = '<img src=x onerror="window.ran=true">';

class DataSettings {
  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole("dialog");
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async download() {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press("Download a backup"),
    ]);
    return readFileSync(await file.path(), "utf8");
  }

  choose(text) {
    const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
    return this.dialog.locator("input[type=file]").setInputFiles(file);
  }

  async preview(text) {
    await this.press("Restore a backup");
    await this.choose(text);
    await expect(this.dialog).toContainText("holds:");
  }

  async confirm(button = "Merge into my games") {
    await this.press(button);
    await expect(this.page.getByText("Backup restored.")).toBeVisible();
  }
}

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
  await open(page, "#/settings");
  return new DataSettings(page);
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
  await expect(settings.dialog).toContainText("archived records");
  await expectAccessible(elsewhere);
  expect(await everything(elsewhere)).toEqual({});
  await settings.confirm();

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
  await open(page, "#/settings");
  const settings = new DataSettings(page);
  await settings.preview(withEntry("another-app", "overwritten"));
  await settings.confirm();
  expect(await stored(page, "one-line-progress")).toMatchObject({
    completedLevels: [1, 2, 3, 7],
    highestUnlocked: 8,
  });
  expect(await stored(page, "sudoku:history")).toHaveLength(2);

  await settings.preview(FIXTURE);
  await page.getByRole("switch", { name: "Replace what is here" }).check();
  await settings.confirm("Erase and restore");
  await expect
    .poll(() => stored(page, "one-line-progress"))
    .toMatchObject({ completedLevels: [1, 2, 3] });
  expect(await stored(page, "sudoku:history")).toBeNull();
  expect((await everything(page))["another-app"]).toBe("its secret");
});

test("a bad file changes nothing, and is refused with its cause as plain text", async ({
  page,
}) => {
  await open(page, "#/settings");
  const settings = new DataSettings(page);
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
    const lasting = async () =>
      (await library.storedKeys()).filter((key) => !/\/(rows|bare|tags)/.test(key));
    const [local, database] = [await everything(page), await lasting()];
    await settings.press(`Reset ${game}`);
    await settings.press("Cancel");
    expect(await everything(page)).toEqual(local);
    await settings.press(`Reset ${game}`);
    await settings.press("Reset");
    await expect(page.getByText(`${game} was reset.`)).toBeVisible();
    // Sudoku at once writes fresh preferences, to note the theme.
    const names = (values) =>
      Object.keys(values)
        .filter((key) => key !== "sudoku:preferences")
        .sort();
    expect(names(await everything(page))).toEqual(names(local).filter((key) => !keys.test(key)));
    expect(await lasting()).toEqual(database.filter((key) => !entries.test(key)));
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
