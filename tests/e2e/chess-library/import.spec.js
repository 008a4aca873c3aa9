import { readdirSync, readFileSync } from "node:fs";

import { ChessPage } from "../chess/chess-page.js";
import { expect, expectAccessible, open, test } from "../support/test.js";
import { LibraryPage, manyRows } from "./library-page.js";

const AS_SAVED = "tests/fixtures/as-saved";

/** EPD has no move counters. */
const position = (fen) => fen.split(" ").slice(0, 4).join(" ");

let library;

test.beforeEach(async ({ page }) => {
  library = new LibraryPage(page);
  await library.open();
});

/** A Lichess study, each of whose chapters is a mate by the rook on that file. */
function study(...files) {
  const ranks = { a: "R3K3", b: "1R2K3", c: "2R1K3" };
  const chapter = (file) => `[Event "Back ranks: Rook on ${file}"]
[Site "https://lichess.org/study/AbCd1234/chapter${file}"]
[FEN "6k1/5ppp/8/8/8/8/8/${ranks[file]} w - - 0 1"]

1. R${file}8# *`;
  return files.map(chapter).join("\n\n");
}

test("every chess file as players saved it gives its expected reading", async ({ page }) => {
  test.slow();
  const chess = new ChessPage(page);
  const { chess: readings } = JSON.parse(readFileSync(`${AS_SAVED}/expected.json`, "utf8"));
  expect(Object.keys(readings).sort()).toEqual(readdirSync(`${AS_SAVED}/chess`).sort());
  for (const [name, expected] of Object.entries(readings)) {
    await test.step(name, async () => {
      await library.press("Import");
      await library.preview(name, readFileSync(`${AS_SAVED}/chess/${name}`));
      const side = expected.fen.includes(" w ") ? "White" : "Black";
      await expect(library.previewed).toContainText([`You play ${side}`]);
      await library.confirm();
      await expect(library.dialog).toContainText("1 puzzle imported.");
      await library.play();
      const id = new URL(page.url()).hash.split("/")[2];
      await expect.poll(async () => (await chess.place(id))?.line).toEqual(expected.solution);

      await library.open();
      await library.imports.getByRole("button").click();
      const [{ fen, variants }] = JSON.parse(await library.export("JSON")).puzzles;
      expect([position(fen), variants]).toEqual([position(expected.fen), expected.variants]);
      await library.press("Delete collection");
      await library.press("Delete");
      await expect(library.imports).toHaveCount(0);
      await expect(page.locator("dialog[open]")).toHaveCount(0);
    });
  }
});

test("the first puzzles are shown before anything is stored, and can be flipped", async ({
  page,
}) => {
  await library.press("Import");
  await library.preview("club.csv", manyRows(10));
  await expect(library.previewed).toContainText(Array(4).fill("You play White"));
  await expectAccessible(page);
  await page.getByRole("switch", { name: "Flip all" }).click();
  await expect(library.previewed).toContainText(Array(4).fill("You play Black"));
  expect(await library.storedKeys()).toEqual([]);
  await library.confirm();
  await library.play();
  await expect(new ChessPage(page).prompt).toContainText("Black to move");
});

test("the player is asked when the piece letters of two languages fit", async ({ page }) => {
  await library.press("Import");
  // R is a rook in English, and the king in French.
  await library.paste('[FEN "7k/8/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Rd1 *');
  await expect(library.dialog).toContainText("Which language");
  await expectAccessible(page);
  await library.dialog.getByRole("button", { name: /^French/ }).click();
  await library.confirm();
  await expect(library.dialog).toContainText("1 puzzle imported");
  await library.press("Close");
  await library.manage("Pasted puzzles");
  expect(JSON.parse(await library.export("JSON")).puzzles[0].solution).toEqual(["Kd1"]);
});

test("a study keeps its progress and reviews as it grows, and takes them when it goes", async ({
  page,
}) => {
  const chess = new ChessPage(page);
  await library.import("study.pgn", study("b", "c"));
  await library.play();
  await chess.play("b1b2", "b1b8");
  await chess.expectSolved();

  await library.open();
  await library.import("study (1).pgn", study("a", "b", "c"));
  await library.press("Close");
  await expect(library.imports).toHaveText([/Back ranks.*1 of 3 solved/]);
  await chess.open("review/early");
  await chess.expectPiece("b1", "white rook");
  await chess.solve();

  await library.open();
  await library.delete("Back ranks");
  await expect(library.imports).toHaveCount(0);
  await library.import("study.pgn", study("b", "c"));
  await library.press("Close");
  await expect(library.imports).toHaveText([/0 of 2 solved/]);
  await open(page, "#/chess/review/early");
  await expect(page.getByRole("main")).toContainText("Nothing to review");
});
