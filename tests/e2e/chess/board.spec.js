import { expect, expectAccessible, open, PHONE, stored, test } from "../support/test.js";
import { Touchscreen } from "../support/touch.js";
import { bundleOnly, ChessPage, RULINGS } from "./chess-page.js";

test("one tap from Home starts a puzzle that can be won, and Continue returns to it", async ({
  page,
}) => {
  const chess = new ChessPage(page);
  await open(page, "#/");
  await page.getByRole("link", { name: "Play Chess Puzzles" }).click();
  await chess.solve();
  await open(page, "#/");
  await page.getByRole("link", { name: "Continue Chess Puzzles" }).click();
  await chess.expectSolved();
});

test.describe("with known puzzles", () => {
  let chess;
  test.beforeEach(async ({ context, page }) => {
    await bundleOnly(context, RULINGS);
    chess = new ChessPage(page);
  });

  test("the solver's side is at the bottom, and a drag castles", async ({ page }) => {
    await chess.open("rulings/castling");
    await expect(chess.prompt).toContainText("Black to move");
    const [king, target] = [await chess.centre("e8"), await chess.centre("c8")];
    expect(king.y).toBeGreaterThan((await chess.centre("e1")).y);
    await page.mouse.move(king.x, king.y);
    await page.mouse.down();
    await expect(chess.square("c8")).toHaveAccessibleName(/legal move/);
    await page.mouse.move(target.x, target.y, { steps: 3 });
    await page.mouse.up();
    await chess.expectPiece("d8", "black rook");
    await chess.press("Flip");
    await expect(chess.board).toHaveAccessibleName("Chessboard, White at the bottom");
    await chess.play("c8b7");
    await chess.expectSolved();
  });

  test("the keyboard wins by cursor and by typing, and each move is announced", async ({
    page,
  }) => {
    await chess.open("rulings");
    await expect(chess.announcer).toContainText("White: king e1, knight d5, pawn e2.");
    await expect(chess.square("a8")).toHaveAccessibleName("a8, black rook, just moved");
    await chess.square("e4").focus();
    for (const key of [
      "ArrowLeft",
      "ArrowUp",
      "Enter",
      "ArrowLeft",
      "ArrowUp",
      "ArrowUp",
      "Enter",
    ]) {
      await page.keyboard.press(key);
    }
    await expect(chess.announcer).toContainText("Black king e8 to d7.");
    await page.keyboard.type("Nh8\n");
    await expect(page.getByText("“Nh8” is not a legal move")).toBeVisible();
    await page.keyboard.type("nxa8\n");
    await expect(chess.announcer).toContainText("White knight c7 takes rook on a8. Solved.");
    expect((await stored(page, "rulings")).attempts).toBe(0);
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`the screen and its dialogs are accessible in ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await chess.open("rulings/castling");
      await chess.solve();
      await expectAccessible(page);
      await chess.press("Details and settings");
      await expect(page.getByRole("link", { name: /example\.org/ })).toBeVisible();
      await expectAccessible(page);
    });
  }

  test.describe("on a small phone", () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

    test("taps and a touch drag underpromote, and the board never shifts", async ({ page }) => {
      await chess.open("rulings/underpromotion");
      const box = await chess.board.boundingBox();
      await chess.square("e7").tap();
      await chess.square("e8").tap();
      await expect(
        page.getByRole("dialog", { name: "Promote to" }).getByRole("button"),
      ).toHaveCount(4);
      await expectAccessible(page);
      await chess.button("knight").tap();
      await expect(chess.prompt).toContainText("Black played Kf8");
      await (
        await Touchscreen.of(page)
      ).stroke(await Promise.all(["e8", "d7", "c7"].map((name) => chess.centre(name))));
      await chess.expectSolved();
      expect((await stored(page, "rulings")).attempts).toBe(0);
      expect(await chess.board.boundingBox()).toEqual(box);
    });
  });
});
