import { LibraryPage } from "../chess-library/library-page.js";
import { DataSettings } from "../shell/data-settings.js";
import { expect, open, test } from "../support/test.js";
import { CHESS_COM, CHESSBASE, MistakesPage, PATIENTLY, SAMPLE } from "./pages.js";

test.slow();

test("a pause outlasts a restart, a second tab resumes, and a later export adds the new games", async ({
  page,
  context,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route("**/stockfish-*.wasm", (route) => held.then(() => route.continue()));
  const mistakes = new MistakesPage(page);
  await mistakes.add(SAMPLE);
  await mistakes.press("Pause");
  release();
  await page.reload();
  await expect(page.getByText("Paused.")).toBeVisible();
  await expect(mistakes.figure("Games waiting")).toHaveText("3");

  const second = new MistakesPage(await context.newPage());
  await second.open();
  await second.press("Resume");
  await second.expectDone();
  await mistakes.expectDone();

  await mistakes.choose(SAMPLE, CHESS_COM, CHESSBASE);
  await mistakes.press("Find my mistakes");
  await expect(page.getByText(/4 new games\. 3 games were here already/)).toBeVisible();
  for (const tab of [mistakes, second]) {
    await expect(tab.figure("Games examined")).toHaveText("7", PATIENTLY);
  }
});

test("the collection serves Themes, Review, Cycles, export and backup", async ({
  page,
  freshProfile,
}) => {
  const mistakes = new MistakesPage(page);
  await mistakes.add(SAMPLE);
  await mistakes.expectDone();
  const count = Number(await mistakes.figure("Puzzles").textContent());

  const theme = page.getByRole("link", { name: /Hanging piece/ });
  const themeCount = async () => {
    await expect(theme).toContainText(/\d/);
    return Number((await theme.textContent()).replace(/\D/g, ""));
  };
  await theme.click();
  await mistakes.expectTurn();
  await expect(page).toHaveURL(/#\/chess\/themes\/hangingPiece$/);

  await open(page, "#/chess/themes");
  const bundled = await themeCount();
  await page.getByRole("switch", { name: "Train on imported puzzles too" }).check();
  await expect.poll(themeCount).toBeGreaterThan(bundled);

  await open(page, "#/chess/my-game-mistakes");
  await mistakes.play("a7a6");
  await expect(mistakes.prompt).not.toContainText("Solved");
  await open(page, "#/chess/review/early");
  await expect(mistakes.prompt).toContainText("You played Nf6 here");

  await open(page, "#/chess/play/cycles/new/my-game-mistakes");
  await mistakes.press("Make the set");
  await expect(mistakes.prompt).toContainText("You played");

  const library = new LibraryPage(page);
  await library.open();
  await library.manage("My mistakes");
  const { puzzles } = JSON.parse(await library.export("JSON"));
  expect(puzzles).toHaveLength(count);
  expect(puzzles[0]).toMatchObject({
    sourcePgn: "https://example.org/game/09",
    mistake: { played: "g8f6", opponent: "Opponent 2", date: "2026-03-09" },
  });

  const backup = await (await DataSettings.open(page)).download();
  const other = new MistakesPage(await freshProfile());
  await other.add(CHESS_COM);
  await other.expectDone();
  const own = Number(await other.figure("Puzzles").textContent());
  const settings = await DataSettings.open(other.page);
  await settings.preview(backup);
  await settings.merge();
  await other.open();
  await expect(other.figure("Puzzles")).toHaveText(String(count + own));
  await expect(other.figure("Games examined")).toHaveText("5");
});

test("the first puzzle can be finished at leisure, and later ones follow it", async ({
  page,
  context,
}) => {
  const mistakes = new MistakesPage(page);
  await mistakes.add(SAMPLE.split(/(?=\[Event )/)[1].repeat(2) + '[Black "Player"]\n\n1. d4 d5 *');
  await mistakes.expectDone();
  await mistakes.press("Solve");
  await mistakes.solve();
  await mistakes.press("See what went wrong");
  await mistakes.expectPiece("f7", "white queen");
  await mistakes.press("Next");
  await expect(page.getByText(/every mistake that has been found/)).toBeVisible();
  await mistakes.press("Stay here");

  const second = new MistakesPage(await context.newPage());
  await second.add(CHESS_COM);
  await expect(second.figure("Games examined")).toHaveText("4", PATIENTLY);
  await mistakes.press("Next");
  await expect(mistakes.prompt).toContainText(/You played (f3|g4) here/);
});
