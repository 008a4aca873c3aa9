// Home, the front pages, Settings and Progress, and how the app sits in its system.

import UPNG from "upng-js";

import { DOCUMENTS } from "../support/saves.js";
import { expect, open, PHONE, seed, test } from "../support/test.js";

const GAMES = ["Sudoku", "Chess Puzzles", "One Line Too Many"];

const link = (page, name) => page.getByRole("link", { name });
const heading = (page) => page.getByRole("heading", { level: 1 });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Home's first screen has today's puzzles, the streak and each game's Continue", async ({
    page,
  }) => {
    await seed(page, Object.fromEntries(DOCUMENTS.map(({ key, value }) => [key, value])));
    await open(page, "#/");
    const wanted = page.locator(".app :is(.today-daily, .today-streak, .game-card > .primary)");
    await expect(wanted.nth(6)).toBeVisible();
    for (const each of await wanted.all()) await expect(each).toBeInViewport({ ratio: 1 });
  });

  test("each game's front page has one main action, and its modes as cards", async ({ page }) => {
    for (const game of GAMES) {
      await open(page, "#/");
      await link(page, `More of ${game}`).tap();
      await expect(heading(page)).toHaveText(game);
      await expect(page.locator(".modes a").nth(2)).toBeVisible();
      await expect(page.locator("main .button.primary:visible")).toHaveCount(1);
    }
  });
});

test("a game's settings lead back the way that the player came", async ({ page }) => {
  await open(page, "#/sudoku/home");
  await link(page, "Settings").click();
  await expect(page.getByRole("switch", { name: "Show the timer" })).toBeVisible();
  await expect(link(page, "Back")).toHaveAttribute("href", "#/sudoku/home");
  await link(page, "All games").click();
  await link(page, "Chess Puzzles").click();
  await expect(page.getByRole("radio", { name: "Celtic" })).toBeVisible();
  await link(page, "Back").click();
  await expect(page.getByRole("radio", { name: "System" })).toBeVisible();
  await link(page, "Back").click();
  await expect(heading(page)).toHaveText("Sudoku");
});

test("Progress has the calendar and all three games", async ({ page }) => {
  await open(page, "#/");
  await link(page, "Progress").click();
  await expect(page.getByRole("radiogroup")).toBeVisible();
  for (const game of ["sudoku", "chess", "one-line"]) {
    await expect(page.locator(`.progress-games [data-game=${game}] a`).first()).toBeVisible();
  }
});

test("forced dark mode leaves the Light theme's chess pieces as they are", async ({ page }) => {
  await seed(page, { "triptych:settings": { version: 1, theme: "light" } });
  // As on Android, where it comes with a dark system theme.
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await open(page, "#/");
  const board = page.locator(".game-card[data-game=chess] .miniature");
  await expect(board.locator("img").last()).toHaveJSProperty("complete", true);
  const darkShare = async () => {
    const shot = new Uint8Array(await board.screenshot());
    const pixels = new Uint8Array(UPNG.toRGBA8(UPNG.decode(shot.buffer))[0]);
    return pixels.filter((value) => value < 40).length / pixels.length;
  };
  const usual = await darkShare();
  expect(usual).toBeGreaterThan(0.03);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(await darkShare()).toBeCloseTo(usual, 2);
});

const OPENED = [
  [".pgn", '[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"]\n\n1. Ra8# *', /You play White/],
  [
    ".sdm",
    "...8.7..3.6...47...9.........9.2....3......1......64..7...........5..2.8...96..4.",
    /Level \d+/,
  ],
];

for (const [extension, text, verdict] of OPENED) {
  test(`a ${extension} file that the system opens is offered for import`, async ({ page }) => {
    const { file_handlers } = await (await page.request.get("manifest.webmanifest")).json();
    const takesIt = ({ accept }) => Object.values(accept).flat().includes(extension);
    await page.addInitScript(
      ([name, text]) => {
        const files = [{ getFile: async () => new File([text], name) }];
        Object.defineProperty(window, "launchQueue", {
          value: { setConsumer: (take) => take({ files }) },
        });
      },
      [`puzzle${extension}`, text],
    );
    await page.goto(file_handlers.find(takesIt).action);
    await expect(page.getByRole("dialog")).toContainText(verdict);
  });
}
