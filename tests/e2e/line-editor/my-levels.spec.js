import { expect, expectAccessible, open, stored, test } from "../support/test.js";
import { level, MyLevels, SharedLevel } from "./pages.js";

/** A level whose dots have a wall between them. */
function walledOff(fields = {}) {
  const vertices = [
    [0, 190],
    [300, 190],
    [300, 210],
    [0, 210],
  ].map(([x, y]) => ({ x, y }));
  const wall = { id: 3, type: "red-area", position: { x: 150, y: 200 }, vertices };
  return level({ elements: [...level().elements, wall], ...fields });
}

test("an imported level shows the solver's difficulty, or none if it cannot be solved", async ({
  page,
}) => {
  const mine = await MyLevels.open(page);
  await mine.import([walledOff({ name: "Walled", difficulty: 4 }), level({ difficulty: 2 })]);
  await expect(mine.cards.locator("small")).toHaveText(["Unsolvable", "Difficulty 1"]);
});

test("a level is imported, solved, renamed and deleted, and the campaign is untouched", async ({
  page,
}) => {
  const mine = await MyLevels.open(page);
  await mine.import(level({ id: 1 }));
  await mine.cards.getByRole("link").click();
  await mine.drag([50, 50], [250, 350]);
  await mine.result.getByRole("link", { name: "My levels" }).click();
  await mine.press("Options for Two dots");
  await mine.rename("<i>Mine</i>");
  await page.reload();
  await expect(mine.cards).toHaveText(/Solved.*<i>Mine<\/i>/);
  await expectAccessible(page);
  expect(await stored(page, "one-line-progress")).toBeNull();

  await mine.delete("<i>Mine</i>");
  await expect(page.getByText("No levels yet.")).toBeVisible();
});

test("an export gives back what was imported, and a bad entry is named", async ({ page }) => {
  const mine = await MyLevels.open(page);
  const good = [level({ name: "Café" }), level({ id: 2, startHint: { x: 50, y: 50 } })];
  const file = JSON.stringify([...good, level({ id: 3, elements: [] })]);
  await mine.import(Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(page.getByRole("alert")).toHaveText("Skipped level 3: it has no elements.");
  expect(JSON.parse(await mine.download("Export all"))).toEqual(good);

  await mine.import(Buffer.from(file.slice(0, 90)));
  await expect(page.getByRole("alert")).toContainText("not valid JSON");
  await mine.press("Options for Café");
  expect(JSON.parse(await mine.download("Export"))).toEqual(good[0]);
});

test("with no share sheet a link is copied; it warns if unsolvable, and says if it is cut off", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const mine = await MyLevels.open(page);
  await mine.import(walledOff());
  await mine.press("Options for Two dots");
  await mine.press("Share link");
  await expect(page.getByText("Copied to the clipboard.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await SharedLevel.open(page, link);
  await expect(page.getByRole("alert")).toContainText("cannot be solved");
  await expect(page.locator("[data-board]")).toBeVisible();
  await SharedLevel.open(page, link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("This link is incomplete");
});

test("merging a backup brings back a level that was deleted since", async ({ page }) => {
  const mine = await MyLevels.open(page);
  await mine.import(level());
  await expect(mine.cards).toHaveCount(1);
  await open(page, "#/settings");
  const buffer = await mine.download("Download a backup");
  await MyLevels.open(page);
  await mine.delete("Two dots");
  await expect(mine.cards).toHaveCount(0);

  await open(page, "#/settings");
  await mine.press("Restore a backup");
  const backup = { name: "backup.json", mimeType: "application/json", buffer };
  await page.getByLabel("Choose a backup file").setInputFiles(backup);
  await mine.press("Merge into my games");
  await expect(page.getByText("Backup restored.")).toBeVisible();
  await MyLevels.open(page);
  await page.reload();
  await expect(mine.cards).toContainText("Two dots");
});
