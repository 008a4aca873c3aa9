import { readFileSync } from "node:fs";

import { LibraryPage, manyRows } from "../chess-library/library-page.js";
import { almostSolved, manyRecords } from "../sudoku/sudoku-page.js";
import { Player } from "../support/player.js";
import {
  DOCUMENTS,
  blockLocalStorage,
  everything,
  fillLocalStorage,
  sabotageWorkers,
} from "../support/saves.js";
import { expect, open, seed, stored, test } from "../support/test.js";

const GAMES = ["sudoku", "chess", "oneLine"];
const SAMPLES = Object.fromEntries(DOCUMENTS.map(({ key, value }) => [key, value]));
const warning = (page, text) => page.getByRole("alert").filter({ hasText: text });

async function downloadFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}

test.describe("a page that is killed", () => {
  /** Lets only so many more writes through, as if the process had died after them. */
  const dieAfterWrites = (allowed) => {
    const { setItem } = Storage.prototype;
    window.writes = 0;
    Storage.prototype.setItem = function (key, value) {
      if (window.writes++ < allowed) setItem.call(this, key, value);
    };
  };

  for (const name of GAMES) {
    test(`${name} is won at most once wherever the kill falls, and once after the last write`, async ({
      page,
    }) => {
      const game = Player.of(page)[name];
      for (let allowed = 0, attempted = Infinity; allowed <= attempted; allowed++) {
        await seed(page, {});
        await page.evaluate(() => localStorage.clear());
        await seed(page, { "sudoku:current-session": almostSolved() });
        await open(page, "#/");
        await game.begin();
        await page.evaluate(dieAfterWrites, allowed);
        await game.finish();
        attempted = await page.evaluate(() => window.writes);
        await page.reload();
        await expect(page.locator(".app")).toBeVisible();
        const finished =
          name === "sudoku" ? (await stored(page, game.key)).isCompleted : allowed >= attempted;
        if (finished) await expect.poll(() => game.wins()).toBe(1);
        expect(await game.wins()).toBeLessThanOrEqual(name === "sudoku" ? Number(finished) : 1);
      }
    });
  }
});

test.describe("blocked storage", () => {
  test("every game plays from memory, with a lasting warning and a backup", async ({ page }) => {
    await blockLocalStorage(page);
    await open(page, "#/");
    await page.evaluate(() =>
      addEventListener("puzzle:persistence-warning", ({ detail }) => (window.told = detail)),
    );
    const player = Player.of(page);
    for (const game of player.games) await game.win();
    expect(await page.evaluate(() => window.told)).toMatchObject({ fallback: "memory" });
    const backup = await downloadFrom(
      page,
      warning(page, "Storage is blocked").getByRole("button"),
    );
    const keys = JSON.parse(backup).map(({ key }) => key);
    expect(keys).toEqual(
      expect.arrayContaining([...player.games.map(({ key }) => key), "sudoku:history"]),
    );
  });

  test("without IndexedDB an import plays from memory, and is in the backup", async ({
    page,
    context,
  }) => {
    await sabotageWorkers(context, () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("The operation is insecure.", "SecurityError");
      };
    });
    const library = new LibraryPage(page);
    await library.open();
    await library.import("rows.csv", manyRows(3));
    await library.play();
    await expect(page.locator("[data-square]")).toHaveCount(64);
    const backup = await downloadFrom(
      page,
      warning(page, "Storage is blocked").getByRole("button"),
    );
    expect(backup).toContain("chess/head/");
  });
});

test.describe("full storage", () => {
  for (const name of GAMES) {
    test(`${name} keeps its last good save, says so, and saves again once there is room`, async ({
      page,
    }) => {
      await seed(page, { "sudoku:current-session": almostSolved() });
      await open(page, "#/");
      const game = Player.of(page)[name];
      await game.begin();
      await fillLocalStorage(page);
      await game.finish();
      await expect(warning(page, "Storage is full")).toBeVisible();
      expect(await game.wins()).toBe(0);
      await page.evaluate(() => localStorage.removeItem("another-app"));
      await expect(warning(page, "Storage is full")).toBeHidden();
      expect(await game.wins()).toBe(1);
    });
  }

  test("old Sudoku records are archived to make room, once Sudoku's code is here", async ({
    page,
  }) => {
    await seed(page, { "sudoku:history": manyRecords(400) });
    await fillLocalStorage(page);
    const html = await (await page.request.get("./")).text();
    const [, boardFiles] = html.match(/"one-line":\[(.*?)\]/);
    const isOtherPart = ({ pathname }) =>
      pathname.includes("/part-") && !boardFiles.includes(pathname.split("/").pop());
    const held = [];
    await page.route(isOtherPart, (route) => held.push(route));
    await open(page, "#/one-line/1");
    const { oneLine } = Player.of(page);
    await oneLine.win();
    await expect(warning(page, "Storage is full")).toBeVisible();
    await page.route(isOtherPart, (route) => route.continue());
    for (const route of held) await route.continue();
    await expect.poll(() => oneLine.wins()).toBe(1);
    await expect(warning(page, "Storage is full")).toBeHidden();
    const kept = (await stored(page, "sudoku:history")).length;
    const archived = await new LibraryPage(page).storedKeys();
    expect([kept < 400, kept + archived.length]).toEqual([true, 400]);
  });
});

for (const { key, route, value } of DOCUMENTS) {
  test(`a damaged ${key} is kept and can be downloaded, and a newer one is never overwritten`, async ({
    page,
  }) => {
    const damaged = JSON.stringify(value).slice(0, -9);
    await seed(page, { ...SAMPLES, [key]: damaged, "another-app": "{not ours" });
    await open(page, route);
    const alert = warning(page, "could not be read");
    expect(await downloadFrom(page, alert.getByRole("button", { name: "Download" }))).toBe(damaged);
    const after = await everything(page);
    expect(Object.keys(after).filter((name) => name.includes("recovered"))).toEqual([
      `triptych:recovered:${key}`,
    ]);
    expect(after).toMatchObject({
      [`triptych:recovered:${key}`]: damaged,
      "another-app": "{not ours",
    });

    const newer = JSON.stringify({ version: 99, data: value });
    await seed(page, { [key]: newer });
    await open(page, route);
    await expect(warning(page, "update Triptych")).toBeVisible();
    await open(page, "#/settings");
    await page.getByRole("switch", { name: "Vibration" }).click();
    expect((await everything(page))[key]).toBe(newer);
  });
}

for (const name of GAMES) {
  test(`${name} plays on in memory beside a save from a newer version`, async ({ page }) => {
    const game = Player.of(page)[name];
    const newer = JSON.stringify({ version: 99, data: {} });
    await seed(page, { [game.key]: newer });
    await open(page, "#/");
    await game.win();
    await expect(warning(page, "update Triptych")).toBeVisible();
    expect((await everything(page))[game.key]).toBe(newer);
  });
}

test("older saves are migrated, and unknown fields survive a save", async ({ page }) => {
  const player = Player.of(page);
  const later = { addedLater: { kept: [1, 2] } };
  await seed(page, {
    [player.sudoku.key]: { version: 1, data: { ...almostSolved(), ...later } },
    [player.chess.key]: { ...SAMPLES[player.chess.key], solvedPuzzles: [], ...later },
    [player.oneLine.key]: { completedLevels: [], highestUnlocked: 1, ...later },
  });
  await open(page, "#/");
  for (const game of player.games) {
    await game.win();
    expect(await game.wins()).toBe(1);
    expect(await stored(page, game.key)).toMatchObject(later);
  }
  expect(await stored(page, player.oneLine.key)).toMatchObject({ version: 1 });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("two tabs", () => {
  test("wins come back when another tab writes a save without them", async ({ page, context }) => {
    await seed(page, { "sudoku:current-session": almostSolved() });
    await open(page, "#/");
    const player = Player.of(page);
    for (const game of player.games) await game.win();
    await seed(await context.newPage(), {
      "sudoku:history": manyRecords(2),
      [player.chess.key]: { ...SAMPLES[player.chess.key], solvedPuzzles: ["a", "b"] },
      [player.oneLine.key]: { version: 1, completedLevels: [2, 3], highestUnlocked: 4 },
    });
    for (const game of player.games) await expect.poll(() => game.wins()).toBe(3);
  });

  test("a tab that missed every event takes up the newer Sudoku before it writes", async ({
    page,
    context,
  }) => {
    await page.addInitScript(() => {
      for (const name of ["storage", "visibilitychange"]) {
        addEventListener(name, (event) => event.stopImmediatePropagation());
      }
    });
    await open(page, "#/");
    const stale = Player.of(page).sudoku;
    await stale.begin();
    const other = await context.newPage();
    await open(other, "#/");
    const current = Player.of(other).sudoku;
    await current.begin();
    await current.step(3);
    const ahead = await current.digits();
    await other.close();
    await expect.poll(async () => (await stored(page, stale.key)).board.flat()).toEqual(ahead);
    await page.keyboard.press("ArrowDown");
    await expect.poll(() => stale.digits()).toEqual(ahead);
    expect((await stored(page, stale.key)).board.flat()).toEqual(ahead);
  });
});

test.describe("a failing worker", () => {
  // A first Sudoku needs the worker only at a level above the usual one.
  test.beforeEach(({ page }) => seed(page, { "sudoku:preferences": { defaultDifficulty: 4 } }));

  test("one that dies is restarted, and the request is tried again", async ({ page, context }) => {
    await sabotageWorkers(context, (start) => {
      if (start === 1)
        addEventListener(
          "message",
          (event) => (event.stopImmediatePropagation(), reportError(new Error("died"))),
        );
    });
    await open(page, "#/sudoku");
    await Player.of(page).sudoku.begin();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("one whose part cannot be loaded is reported, and trying again works", async ({
    page,
    context,
    errors,
  }) => {
    await context.route("**/worker-*.wasm", (route) => route.fulfill({ status: 503 }));
    await open(page, "#/sudoku");
    await expect(warning(page, "worker could not be loaded")).toBeVisible();
    await context.unrouteAll({ behavior: "ignoreErrors" });
    await page.getByRole("button", { name: "Try again" }).click();
    await Player.of(page).sudoku.begin();
    expect(errors.splice(0).filter((error) => !error.includes("503"))).toEqual([]);
  });

  test("one that hangs twice is reported, and trying again works", async ({ page, context }) => {
    await sabotageWorkers(context, () =>
      addEventListener("message", (event) => event.stopImmediatePropagation()),
    );
    await page.clock.install();
    await open(page, "#/sudoku");
    await expect(async () => {
      await page.clock.runFor(10_000);
      expect(await warning(page, "it took too long").count()).toBe(1);
    }).toPass({ intervals: [50] });
    await context.unrouteAll({ behavior: "ignoreErrors" });
    await page.getByRole("button", { name: "Try again" }).click();
    await Player.of(page).sudoku.begin();
  });
});

test("a trap in the wasm is reported, and Reload brings the game back", async ({
  page,
  errors,
}) => {
  await open(page, "#/");
  await Player.of(page).oneLine.win();
  // A panic ends in this trap, here raised in the middle of building a screen.
  await page.evaluate(() => {
    document.createTextNode = document.createElement = () => {
      delete document.createTextNode;
      delete document.createElement;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    location.hash = "#/about";
  });
  await expect(warning(page, "stopped unexpectedly")).toContainText("progress is safe");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator(".app")).toBeVisible();
  expect(await Player.of(page).oneLine.wins()).toBe(1);
  expect(errors.splice(0).length).toBeGreaterThan(0);
});
