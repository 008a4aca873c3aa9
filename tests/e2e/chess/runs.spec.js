import { LibraryPage, manyRows } from "../chess-library/library-page.js";
import { expect, expectAccessible, open, PHONE, stored, test } from "../support/test.js";
import { Touchscreen } from "../support/touch.js";
import { bundleOnly, RULINGS } from "./chess-page.js";
import { FORKS, RunPage } from "./run-page.js";

let run;
test.beforeEach(async ({ page }) => {
  run = new RunPage(page);
  await run.recordEvents();
});

/** Time then moves only when the test says. */
async function stopClock(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
}

test.describe("with known puzzles", () => {
  test.beforeEach(({ context }) => bundleOnly(context, FORKS));

  test("a Storm gains and loses time, survives a reload, and ends with its puzzles", async ({
    page,
  }) => {
    await page.clock.install();
    await open(page, "#/chess");
    await page.getByRole("link", { name: /^Storm/ }).click();
    await run.expectTurn();
    await expectAccessible(page);
    await stopClock(page);
    await page.keyboard.type("Nc7\nNxa8\nNc7\nNxa8\nNc7\n");
    await expect(run.clock).toHaveText("3:03");
    await page.keyboard.type("e4\n");
    await expect(run.status).toContainText("−10 s");
    await page.clock.runFor(20_000);
    await expect(run.clock).toHaveText("2:33");

    await run.reload();
    await expect(run.status).toContainText("2 solved");
    await expect(run.clock).toHaveText("2:33");
    await page.clock.fastForward("03:00");
    await expect(run.card).toContainText(/Time is up\s*Solved\s*2/);
    await page.clock.resume();
    await run.link("Look through").click();
    await expect(run.tiles("Your last run")).toHaveText([/^Solved/, /^Solved/, /^Missed/]);
    await expectAccessible(page);
    await run.tiles("To look at again").click();
    await run.solveFork();
    await run.expectSolved();

    await run.open("review/early");
    await open(page, "#/chess");
    await expect(page.getByRole("link", { name: /^Storm/ })).toContainText("Your best is 2");
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("in Storm a piece can be dragged before the reply has been played", async ({ page }) => {
      await page.clock.install();
      await run.open("play/storm");
      await stopClock(page);
      const finger = await Touchscreen.of(page);
      const drag = async (...squares) =>
        finger.stroke(await Promise.all(squares.map((name) => run.centre(name))));
      await drag("d5", "c6", "c7");
      await expect(run.prompt).toContainText("Black is replying");
      await drag("c7", "b8", "a8");
      await expect(run.status).toContainText("1 solved");
      await run.expectPiece("d5", "white knight");
    });

    test("in Storm a double tap on the last square costs nothing in the next puzzle", async ({
      page,
    }) => {
      await run.open("play/storm");
      for (const name of ["d5", "c7", "c7", "a8", "a8", "d5", "c7"]) {
        const { x, y } = await run.centre(name);
        await page.touchscreen.tap(x, y);
      }
      await expect(run.status).toContainText("1 solved");
      const results = (await run.events("move")).map(({ result }) => result);
      expect(results).toEqual(["correct", "correct", "correct"]);
    });
  });

  test("a Streak has one skip, is shared by two tabs, and ends at a miss", async ({
    context,
    page,
  }) => {
    await run.open("play/streak");
    await run.solveFork();
    await expect(run.status).toContainText("1 solved");
    await run.expectTurn();
    await run.press("Skip");
    await expect(run.button("Skip")).toBeDisabled();

    const other = new RunPage(await context.newPage());
    await other.open("play/streak");
    await expect(other.button("Skip")).toBeDisabled();
    await other.missFork();
    await expect(other.card).toContainText(/Streak over\s*Solved\s*1/);
    await expect(run.card).toContainText(/Solved\s*1/);
    await other.page.close();
    expect((await stored(page, "triptych:chess:trainer")).reviews).toHaveLength(1);

    await run.press("Play again");
    await expect(run.status).toContainText(/0 solved\s*Best 1/);
    await run.link("Results").click();
    await expect(run.tiles("Your last run")).toHaveText([/^Solved/, /^Skipped/, /^Missed/]);
  });
});

test("a set from a filtered collection is cycled twice, with time and accuracy for each", async ({
  context,
  page,
}) => {
  await bundleOnly(context, RULINGS);
  await run.open("rulings");
  await run.press("Puzzle list");
  await page.getByRole("dialog").getByLabel("Theme").selectOption("Fork");
  await run.press("Close");
  await run.press("Details and settings");
  await run.link("Make a set for Cycles").click();
  await expect(page.getByText("The set will have 2 puzzles")).toBeVisible();
  await expectAccessible(page);
  await run.press("Make the set");

  await run.missFork();
  await run.solveFork();
  await expect(run.status).toContainText("2 of 2");
  await run.reload();
  await run.play("e7e8n", "e8c7");
  await expect(run.card).toContainText(/Cycle finished.*Accuracy\s*50%/);
  await run.press("Next cycle");
  await run.solveFork();
  await run.play("e7e8n", "e8c7");
  await expect(run.card).toContainText(/New best.*last cycle, which had 50%/);
  await run.link("Look through").click();
  await expect(page.getByRole("row")).toHaveText([
    /Accuracy/,
    /^1.*\d:\d\d\s*50%$/,
    /^2.*\d:\d\d\s*100%$/,
  ]);
  await expectAccessible(page);

  await run.press("Delete set");
  await run.press("Delete");
  await expect(page.getByText("This is the Woodpecker method")).toBeVisible();
  expect((await stored(page, "triptych:chess:results")).sets).toEqual([]);
});

test("imported puzzles make a set, and join Storm once the player asks", async ({
  context,
  page,
}) => {
  await bundleOnly(context, { ...RULINGS, puzzles: RULINGS.puzzles.slice(4, 5) });
  const library = new LibraryPage(page);
  await library.open();
  await library.import("mine.csv", manyRows(30));
  await open(page, "#/chess/play/cycles/new");
  await page.getByLabel("Starting at number").fill("29");
  await expect(page.getByText("numbers 29 to 30 of 30")).toBeVisible();
  await run.press("Make the set");
  await run.play("a1a8", "a1a8");
  await expect(run.card).toContainText("100%");

  await run.open("play/storm");
  await expect(run.prompt).toContainText("Black to move");
  await run.press("How to play");
  await page.getByRole("switch", { name: /imported puzzles/ }).check();
  await run.press("Close");
  await expect(run.prompt).toContainText("White to move");
  await run.play("a1a8");
  await run.endRun();
  await expect(run.card).toContainText(/Run over\s*Solved\s*1/);
});

test("a Streak goes on when its collection is deleted in another tab", async ({
  context,
  page,
}) => {
  await bundleOnly(context, { ...FORKS, puzzles: FORKS.puzzles.slice(-3) });
  await run.open("play/streak");
  const library = new LibraryPage(await context.newPage());
  await library.open();
  await library.import("mine.csv", manyRows(30));
  await library.reload();
  await run.press("How to play");
  await page.getByRole("switch", { name: /imported puzzles/ }).check();
  await run.press("Close");
  await run.expectPiece("a1", "white rook");
  await run.play("a1a8");
  await expect(run.prompt).toContainText("White to move");

  await library.delete(await library.imports.getByRole("heading").textContent());
  await expect(library.imports).toHaveCount(0);
  await run.reload();
  await run.missFork();
  await expect(run.card).toContainText(/Streak over\s*Solved\s*1/);
  await run.link("Look through").click();
  await run.tiles("Your last run").first().click();
  await expect(page.getByText(/no longer/)).toBeVisible();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("offline, Storm deals rising bundled puzzles and no daily, and Streak and Cycles deal too", async ({
    context,
    page,
  }) => {
    await open(page, "#/");
    await expect(page.locator("[data-offline=ready]")).toBeAttached({ timeout: 60_000 });
    await context.setOffline(true);
    await page.reload();
    await run.open("play/storm");
    for (let count = 1; count <= 6; count++) {
      await run.typeSolution();
      await expect.poll(async () => (await run.events("load")).length).toBe(count + 1);
    }
    const loads = await run.events("load");
    const ratings = loads.map(({ puzzle }) => puzzle.rating);
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
    expect(ratings.at(-1)).toBeGreaterThan(ratings[0]);
    expect(loads.map(({ collectionId }) => collectionId)).not.toContain("daily-mix");

    await run.open("play/streak");
    await expect(run.prompt).toContainText("one miss ends it");
    await open(page, "#/chess/play/cycles/new");
    await run.press("Make the set");
    await expect(run.status).toContainText("1 of 50");
    await run.typeSolution();
  });
});
