import { readFileSync } from "node:fs";

import { expect, open, seed, stored, test } from "../support/test.js";
import { bundleOnly, ChessPage, RULINGS } from "./chess-page.js";

const SPEC_SESSION = JSON.parse(readFileSync("tests/fixtures/chess/session-spec.json", "utf8"));

let chess;
test.beforeEach(async ({ context, page }) => {
  await bundleOnly(context, RULINGS);
  chess = new ChessPage(page);
  await chess.recordEvents();
});

test("a solve sends load, move, hint and complete, and is saved", async ({ page }) => {
  await chess.open("rulings");
  await expect(chess.sheet).toHaveText("Endgame");
  await chess.play("d5d7", "e2e4");
  await chess.press("Hint");
  await expect(chess.prompt).toContainText("Attack two pieces at once.");
  await chess.press("Hint");
  await expect(chess.square("d5")).toHaveAccessibleName(/hint/);
  await chess.play("d5c7", "c7a8");
  await chess.expectSolved();
  await expect(chess.sheet).toContainText("Fork");

  const puzzleId = "fork";
  expect(await chess.events("load")).toMatchObject([
    {
      collectionId: "rulings",
      puzzle: RULINGS.puzzles[0],
      session: { moveCursor: 0, solvedPuzzles: [] },
    },
  ]);
  expect(await chess.events("move")).toEqual([
    { puzzleId, move: "e4", result: "incorrect", cursor: 0 },
    { puzzleId, move: "Nc7+", result: "correct", cursor: 1 },
    { puzzleId, move: "Nxa8", result: "correct", cursor: 3 },
  ]);
  expect(await chess.events("hint")).toEqual([
    { puzzleId, hintType: "text", hintPayload: "Attack two pieces at once." },
    { puzzleId, hintType: "origin-highlight", hintPayload: "d5" },
  ]);
  const saved = { moveCursor: 3, attempts: 1, hintUsage: 2, solvedPuzzles: ["fork"] };
  expect(await stored(page, "rulings")).toMatchObject(saved);

  await chess.press("Try another defence");
  await expect(chess.prompt).toContainText("Kf7 (King to f7)");
  await chess.play("c7a8");
  await chess.expectSolved();
  expect(await chess.events("complete")).toEqual([
    { puzzleId, attempts: 1, durationMs: expect.any(Number) },
  ]);

  await chess.press("Next");
  await expect(chess.status).toContainText("2 of 6");
  expect(await stored(page, "rulings")).toMatchObject({
    currentPuzzleId: "ladder",
    moveCursor: 0,
    attempts: 0,
    hintUsage: 0,
  });
});

test("a full store sends a persistence warning, and play goes on", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await chess.open("rulings/two-mates");
  await chess.play("a1a8");
  await chess.expectSolved();
  expect(await chess.events("persistence-warning")).toContainEqual({
    error: "Storage is full.",
    fallback: "memory",
  });
});

test("a variant survives a reload in the middle of its reply", async ({ page }) => {
  await page.clock.install();
  await chess.open("rulings/either-capture");
  await page.clock.pauseAt(Date.now() + 60_000);
  await chess.play("e4d5");
  expect(await stored(page, "rulings")).toMatchObject({ moveCursor: 1, solvedPuzzles: [] });
  await chess.reload();
  await page.clock.resume();
  await chess.expectSolved();
  await chess.expectPiece("h5", "black pawn");
  expect(await chess.events("complete")).toHaveLength(1);
});

test("a save with only the documented fields resumes, and auto-advances", async ({ page }) => {
  await seed(page, { rulings: { ...SPEC_SESSION, currentPuzzleId: "underpromotion" } });
  await chess.open("rulings");
  await chess.expectPiece("e8", "white knight");
  await chess.play("e8c7");
  await expect(chess.status).toContainText("King and rook together");
  expect(await chess.events("complete")).toMatchObject([{ attempts: 1 }]);
  expect((await stored(page, "rulings")).solvedPuzzles).toEqual(["ladder", "underpromotion"]);
});

test("a second mate is correct, in one move or in two", async () => {
  await chess.open("rulings/two-mates");
  await chess.play("d1d8");
  await chess.expectSolved();
  await chess.open("rulings/ladder");
  await expect(chess.status).toContainText("Either rook");
  await chess.play("b1b7", "a2a8");
  await expect(chess.prompt).toContainText("no wrong moves");
});

test("showing the solution solves nothing, and Retry starts afresh", async ({ page }) => {
  await chess.open("rulings");
  await chess.press("Solution");
  await expect(chess.prompt).toContainText("That is the solution");
  await chess.expectPiece("a8", "white knight");
  expect((await stored(page, "rulings")).solvedPuzzles).toEqual([]);
  expect(await chess.events("complete")).toEqual([]);
  await chess.press("Retry");
  await chess.expectPiece("d5", "white knight");
});

test("Why not? plays the refutation and names the cost", async () => {
  await chess.open("rulings/underpromotion");
  await chess.play("h2h3");
  await chess.press("Why not?");
  await expect(chess.prompt).toContainText(/Why not h3\?.*(pawn|mate|win)/);
  await expect(chess.square("c7")).toHaveAccessibleName(/empty/);
  await chess.press("Back to the puzzle");
  await chess.expectPiece("c7", "black queen");
  await chess.expectPiece("h2", "white pawn");
});

test("a tap or a typed move goes from a refutation straight to the next try", async ({ page }) => {
  await chess.open("rulings/fork");
  await chess.play("d5e7");
  await chess.press("Why not?");
  await expect(chess.prompt).toContainText("Black takes the knight");
  await chess.square("d5").click();
  await expect(chess.square("d5")).toHaveAccessibleName("d5, white knight, selected");
  await chess.square("c7").click();
  await chess.play("c7e8");
  await chess.press("Why not?");
  await expect(chess.prompt).toContainText("Why not Ne8?");
  await page.keyboard.type("Nxa8\n");
  await chess.expectSolved();
});

test("after a solve the line can be stepped through, and the search answers other moves", async () => {
  await chess.open("rulings/two-mates");
  await chess.solve();
  await chess.press("Rewind");
  await chess.expectPiece("a1", "white rook");
  await chess.press("Forward");
  await chess.expectPiece("a8", "white rook");
  await chess.press("Rewind");
  await chess.square("a1").click();
  await chess.square("a2").click();
  await expect(chess.prompt.getByRole("heading")).toHaveText(/^Trying Ra2 \w+/);
});

test("the last solve of a collection brings up its card", async ({ page }) => {
  const solvedPuzzles = RULINGS.puzzles.map(({ id }) => id).filter((id) => id !== "two-mates");
  await seed(page, {
    rulings: { ...SPEC_SESSION, currentPuzzleId: "two-mates", moveCursor: 0, solvedPuzzles },
  });
  await chess.open("rulings");
  await chess.play("a1a8");
  await expect(page.getByRole("heading", { name: "Collection finished" })).toBeVisible();
});

test("the list opens a puzzle, and Previous goes back from it", async ({ page }) => {
  await chess.open("rulings");
  await chess.press("Puzzle list");
  await page.getByRole("dialog").getByText("Not a queen").click();
  await expect(chess.status).toContainText("4 of 6");
  await chess.press("Previous");
  await expect(chess.status).toContainText("Either capture");
});

test("Next follows the list's filter, and auto-advance can be turned on", async ({ page }) => {
  await chess.open("rulings/either-capture");
  await chess.press("Puzzle list");
  await page.getByLabel("Difficulty").selectOption("Beginner");
  await chess.press("Close");
  await chess.press("Details and settings");
  await page.getByRole("switch", { name: /Auto-advance/ }).check();
  await chess.press("Close");
  await chess.play("c4d5");
  await expect(chess.status).toContainText("Two mates");
  expect((await stored(page, "rulings")).autoAdvance).toBe(true);
});

test("a second tab follows the first", async ({ context }) => {
  await chess.open("rulings");
  const other = new ChessPage(await context.newPage());
  await other.open("rulings");
  await other.play("d5c7", "c7a8");
  await chess.expectSolved();
  await other.press("Next");
  await expect(chess.status).toContainText("Either rook");
});

test("an unknown collection says so, and leaves a key of that name alone", async ({ page }) => {
  await seed(page, { "other-app": "not ours" });
  await open(page, "#/chess/other-app");
  await expect(page.getByText("There is no such collection")).toBeVisible();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "other-app": "not ours" });
});

test("without the worker a board is playable, and an unchecked move costs nothing", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.Worker = class {
      constructor() {
        throw new DOMException("No worker", "SecurityError");
      }
    };
  });
  await chess.open("rulings/ladder");
  await chess.play("b1b7");
  await expect(chess.prompt).toContainText("does not count against you");
  await chess.solve();
  await expect(chess.prompt).toContainText("no wrong moves");
});

test("the time of a solve leaves out the time on another screen or a hidden page", async ({
  page,
}) => {
  await page.clock.install();
  await chess.open("rulings/two-mates");
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await page.clock.fastForward("10:00");
  await setHidden(true);
  await page.clock.fastForward("30:00");
  await setHidden(false);
  await page.clock.fastForward("10:00");
  await page.getByRole("link", { name: "Back" }).click();
  await expect(chess.board).toBeHidden();
  await page.clock.fastForward("30:00");
  await page.goBack();
  await chess.solve();
  const [{ durationMs }] = await chess.events("complete");
  expect(Math.floor(durationMs / 600_000)).toBe(2);
});

test("the details follow the puzzle when auto-advance moves on behind them", async ({ page }) => {
  await seed(page, {
    rulings: { ...SPEC_SESSION, currentPuzzleId: "either-capture", moveCursor: 0 },
  });
  await page.clock.install();
  await chess.open("rulings");
  await page.clock.pauseAt(Date.now() + 60_000);
  await chess.play("c4d5");
  await chess.press("Details and settings");
  await page.clock.resume();
  await expect(page.getByRole("dialog")).toContainText("Not a queen");
});
