import { readFileSync } from "node:fs";

import { LibraryPage, manyRows } from "../chess-library/library-page.js";
import { expect, expectAccessible, open, seed, stored, test } from "../support/test.js";
import { bundleOnly, ChessPage, RULINGS } from "./chess-page.js";

const TRAINER = "triptych:chess:trainer";
const MINUTE = 60_000;

let chess;
test.beforeEach(({ page }) => {
  chess = new ChessPage(page);
});

test("a rated puzzle counts once, even across a reload, and the next one is new", async ({
  page,
}) => {
  await chess.open("rated");
  await expect(chess.status).toContainText("Your rating 1200?");
  await expect(chess.button("Next")).toBeDisabled();
  await chess.press("Hint");
  await expect(chess.status).toContainText(/\(-\d+\)/);
  const afterMiss = await chess.status.textContent();
  await chess.reload();
  await chess.press("Retry");
  await chess.solve();
  await expect(chess.status).toHaveText(afterMiss);

  await chess.press("Next");
  await chess.solve();
  await expect(chess.status).toContainText(/\(\+\d+\)/);
  const { tries } = await stored(page, TRAINER);
  expect(tries.map(([, , , won]) => won)).toEqual([false, true]);
});

test("a missed puzzle comes back, and then at a longer interval", async ({ context, page }) => {
  await bundleOnly(context, RULINGS);
  await chess.open("rulings/two-mates");
  await chess.play("a1a2");
  await open(page, "#/chess/review");
  await expect(page.getByText("Your next review is in 10 minutes")).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 11 * MINUTE);
  await chess.reload();
  await expect(chess.status).toContainText("Two mates");
  await chess.solve();
  await chess.press("Next");
  await expect(page.getByText("Your next review is in 1 day")).toBeVisible();
});

test("a collection that cannot be read does not hold up the other reviews", async ({
  context,
  page,
}) => {
  const [lost, kept] = ["forks", "mate-in-two"].map((id) => {
    const [puzzle] = JSON.parse(readFileSync(`puzzles/chess/${id}.json`, "utf8")).puzzles;
    return [id, puzzle.id];
  });
  await context.route("**/forks-*.json", (route) => route.fulfill({ body: "{" }));
  const reviews = [lost, kept].map((puzzle, order) => [...puzzle, order * MINUTE, 0]);
  await seed(page, { [TRAINER]: { tries: [], reviews } });
  await chess.recordEvents();
  await chess.open("review");
  await chess.expectTurn();
  expect((await chess.events("load")).map(({ puzzle }) => puzzle.id)).toEqual([kept[1]]);
  expect((await stored(page, TRAINER)).reviews).toEqual(reviews);
});

test("a theme explains itself, and deals only its own puzzles", async ({ page }) => {
  await chess.recordEvents();
  await open(page, "#/chess/themes");
  await expectAccessible(page);
  await page.getByRole("link", { name: /Fork.*One piece attacks two/ }).click();
  await expect(chess.sheet).toContainText("One piece attacks two at once");
  await chess.solve();
  await chess.press("Next");
  await chess.expectTurn();
  const puzzles = (await chess.events("load")).map(({ puzzle }) => puzzle);
  expect(puzzles.map(({ tags }) => tags.includes("fork"))).toEqual([true, true]);
  expect(puzzles[0].id).not.toBe(puzzles[1].id);
});

test("imported puzzles join the trainer once the player asks, and come back for review", async ({
  context,
  page,
}) => {
  await bundleOnly(context, RULINGS);
  const library = new LibraryPage(page);
  await library.open();
  await library.import("mine.csv", manyRows(3));
  await open(page, "#/chess/themes/pin");
  await expect(page.getByText("There are no more puzzles with this theme")).toBeVisible();

  await page.getByRole("link", { name: "Choose another theme" }).click();
  await page.getByRole("switch", { name: /imported puzzles/ }).check();
  await page.getByRole("link", { name: /^Pin/ }).click();
  await chess.play("a1a2");
  await chess.open("review/early");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Review");
  await chess.play("a1a8");
  await chess.expectSolved();
});

test("the daily puzzle is the same on two devices, and waits for its date", async ({
  page,
  freshProfile,
}) => {
  const route = "daily/2026-12-01";
  const other = new ChessPage(await freshProfile());
  for (const player of [chess, other]) {
    await player.page.clock.setFixedTime("2026-12-01T12:00:00");
    await player.open(route);
  }
  expect((await other.place(route)).currentPuzzleId).toBe(
    (await chess.place(route)).currentPuzzleId,
  );
  await chess.solve();
  await chess.reload();
  await expect(chess.prompt.getByRole("button", { name: /Share/ })).toBeVisible();
  await open(page, "#/chess/daily/2026-12-02");
  await expect(page.getByText("That day has not come yet")).toBeVisible();
});

test("the dashboard charts the rating, and links strong and weak themes to practice", async ({
  page,
}) => {
  const tries = [0, 1, 2, 3, 4, 5].map((n) => [
    "rulings",
    `p${n}`,
    1796119200000 + n * MINUTE,
    n < 3,
    true,
    1200,
    [n < 3 ? "pin" : "fork"],
  ]);
  await seed(page, { [TRAINER]: { tries } });
  await open(page, "#/chess/dashboard");
  await expect(
    page.getByRole("img", { name: /from 1200 to \d+ over 6 rated puzzles/ }),
  ).toBeVisible();
  const section = (title) => page.locator("section", { hasText: title });
  await expect(section("Strongest themes").getByRole("link")).toContainText("Pin");
  await expectAccessible(page);
  await section("Weakest themes").getByRole("link", { name: /Fork/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Fork");
  await chess.expectTurn();
});

test("a long record moves to the database, and its rating and reviews are unchanged", async ({
  context,
  page,
}) => {
  await bundleOnly(context, RULINGS);
  const id = (n) => (n === 0 ? "two-mates" : `p${n}`);
  const at = (n) => 1_700_000_000_000 + n * MINUTE;
  const tries = Array.from({ length: 3500 }, (_, n) => [
    "rulings",
    id(n),
    at(n),
    n % 2 > 0,
    true,
    1500,
    [],
  ]);
  const reviews = tries.filter(([, , , won]) => !won).map((row) => [...row.slice(0, 3), 0]);
  await seed(page, { [TRAINER]: { version: 1, tries, reviews } });
  await open(page, "#/chess/dashboard");
  const chart = page.getByRole("img", { name: /over 3,500 rated puzzles/ });
  const label = await chart.getAttribute("aria-label");
  await expect.poll(() => stored(page, TRAINER)).toMatchObject({ tries: [], reviews: [] });

  await page.reload();
  await expect(chart).toHaveAttribute("aria-label", label);
  await chess.open("review");
  await expect(chess.status).toHaveText("Two mates1,750 due");
});

test("a daily's result counts what came before Retry, and stays after another", async ({
  page,
}) => {
  await chess.open("daily");
  await chess.press("Solution");
  await expect(chess.prompt).toContainText("That is the solution", { timeout: 15_000 });
  await chess.press("Retry");
  await chess.solve();
  await expect(chess.prompt).toContainText("The solution was shown first.");
  await chess.press("Retry");
  await chess.reload();
  await expect(chess.status).toContainText("Solved · solution shown");
  await expect(page.getByRole("button", { name: "Share" })).toBeVisible();
});
