import { ChessPage } from "../chess/chess-page.js";
import { expect, expectAccessible, open, PHONE, test } from "../support/test.js";
import { Touchscreen } from "../support/touch.js";
import { AnalysisPage, PATIENTLY } from "./pages.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a position is analysed by touch, and its sound line becomes a puzzle", async ({ page }) => {
    test.slow();
    const analysis = new AnalysisPage(page);
    await analysis.open();
    await analysis.paste("4r2k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1");
    await analysis.download();
    await expect(analysis.lines.first()).toHaveText("#2 1. Qg8+ Rxg8 2. Nf7#", PATIENTLY);
    await expect(analysis.bar).toHaveAttribute("aria-valuenow", "100");
    await analysis.expectShapes("best", 1);
    await expectAccessible(page);

    await analysis.button("Draw").tap();
    const touch = await Touchscreen.of(page);
    await touch.stroke([await analysis.centre("d5"), await analysis.centre("g8")]);
    await analysis.tap("f7");
    await analysis.expectShapes("green", 2);
    await analysis.button("Draw").tap();

    await analysis.lines.first().tap();
    await analysis.expectShapes("green", 0);
    await analysis.tap("e8", "g8", "h6", "f7");
    await analysis.expectMoves("1. Qg8+ Rxg8 2. Nf7#");
    await analysis.button("Puzzle").tap();
    await analysis.press("Check and add");
    await page.getByRole("link", { name: "Play it" }).click(PATIENTLY);
    await analysis.play("d5g8", "h6f7");
    await expect(page.getByText("You have solved every puzzle in My puzzles.")).toBeVisible();
  });
});

test("a game is analysed by keyboard, copied, and kept over a reload", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const analysis = new AnalysisPage(page);
  await analysis.open();
  await analysis.download();
  await analysis.paste("1. e4 e5 2. Qh5 Nc6 3. Bc4 g6 *");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("Nf6\n");
  await expect(analysis.lines.first()).toHaveText("#1 4. Qxf7#", PATIENTLY);
  await page.keyboard.press("1");
  await expect(analysis.status).toHaveText("Checkmate: White wins");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowUp");
  await expect(analysis.current).toHaveText("g6");

  await analysis.reload();
  await analysis.press("Share and options");
  await expect(page.getByRole("link", { name: "Open on Lichess" })).toHaveAttribute(
    "href",
    /^https:\/\/lichess\.org\/analysis\/standard\/r1bqkbnr\/pppp1p1p.*_w_KQkq/,
  );
  await analysis.press("Copy PGN");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain("3. Bc4 g6 (3... Nf6 4. Qxf7#) *");
});

test("Rated offers analysis only once the try is over", async ({ page }) => {
  const chess = new ChessPage(page);
  await chess.open("rated");
  await chess.expectTurn();
  await expect(chess.button("Analyse")).toBeHidden();
  await chess.solve();
  await chess.press("Analyse");
  await expect(new AnalysisPage(page).current).toBeVisible();
  await expect(page.getByRole("link", { name: "Back" })).toHaveAttribute("href", "#/chess/rated");
});

test("a board takes the chosen look, and arrows by right drag", async ({ page }) => {
  await open(page, "#/settings/chess");
  await page.getByRole("radio", { name: "Brown" }).check();
  await page.getByRole("radio", { name: "Celtic" }).check();
  await page.getByRole("switch", { name: "Coordinates" }).uncheck();
  const board = new AnalysisPage(page);
  await open(page, "#/chess/play");
  await board.expectTurn();
  await expect(page.locator(".chess-board")).toHaveAttribute("data-colours", "brown");
  await expect(page.locator(".chess-pieces img").first()).toHaveJSProperty("naturalWidth", 96);
  const label = (square) => getComputedStyle(square, "::before").display;
  expect(await page.locator("[data-rank]").first().evaluate(label)).toBe("none");

  for (const count of [1, 0]) {
    await board.square("b2").hover();
    await page.mouse.down({ button: "right" });
    await board.square("c4").hover();
    await page.mouse.up({ button: "right" });
    await board.expectShapes("green", count);
  }
});
