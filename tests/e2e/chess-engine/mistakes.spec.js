import { serve } from "../../../scripts/lib/static-server.js";
import { test as base, expect, expectAccessible } from "../support/test.js";
import { MistakesPage, PATIENTLY, SAMPLE } from "./pages.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serve("dist", { base: "/play/" });
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

test.slow();

test("a file becomes puzzles, less its illegal game, and an equally good move solves one", async ({
  page,
}) => {
  const mistakes = new MistakesPage(page);
  await mistakes.open();
  await mistakes.choose(SAMPLE);
  await expect(page.getByLabel("You are")).toHaveValue("Player");
  await mistakes.press("Find my mistakes");
  await expect(page.getByText(/3 new games\. 1 game of Chess960/)).toBeVisible();
  await expect(page.getByRole("list", { name: "Skipped games" })).toContainText("“2. Ke3”");
  await mistakes.expectDone();
  await expect(page.getByRole("link", { name: /Mate in 1/ })).toHaveAttribute(
    "href",
    "#/chess/themes/mateIn1",
  );
  await expectAccessible(page);

  await mistakes.press("Solve");
  await expect(mistakes.prompt).toContainText("You played Nf6 here. Find a better move.");
  const { line } = await mistakes.place("my-game-mistakes");
  await mistakes.play(line[0] === "g7g6" ? "d8e7" : "g7g6");
  await mistakes.expectSolved();
  await mistakes.press("See what went wrong");
  await expect(mistakes.prompt).toContainText("It allows Qxf7#.");
  await mistakes.expectPiece("f7", "white queen");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the engine comes when it is needed, and a file goes on after an offline restart", async ({
    page,
    host,
  }) => {
    const fetched = [];
    const read = host.read;
    host.read = (file) => (fetched.push(file), read(file));
    const mistakes = new MistakesPage(page);
    await mistakes.open();
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready", PATIENTLY);
    await mistakes.choose(SAMPLE + SAMPLE.replaceAll("2026", "2025"));
    await expect(page.getByText(/downloads the chess engine, 1\.\d\sMB/)).toBeVisible();
    expect(fetched.filter((file) => file.includes("stockfish"))).toEqual([]);
    await mistakes.press("Find my mistakes");
    await expect(mistakes.figure("Puzzles")).toHaveText(/[1-9]/, PATIENTLY);
    await expect(mistakes.figure("Games waiting")).toHaveText(/[2-5]/);

    await host.stop();
    await page.reload();
    await mistakes.expectDone();
    await expect(mistakes.figure("Games examined")).toHaveText("6");
  });
});

test("an engine that crashes, and then one that hangs, are replaced", async ({ page, host }) => {
  // The first request for the script is the download, whose hash is checked.
  const faults = [
    undefined,
    "throw new Error('crash')",
    "onmessage = ({ data }) => data === 'uci' && postMessage('uciok')",
  ];
  const read = host.read;
  host.read = async (file) => (/stockfish.*js$/.test(file) && faults.shift()) || read(file);
  const mistakes = new MistakesPage(page);
  await mistakes.open();
  await page.getByLabel("Or paste your games").fill("1. f3 e5 2. g4 Qh4#");
  await mistakes.press("Add pasted games");
  await expect(mistakes.button("Find my mistakes")).toBeDisabled();
  await page.getByRole("radio", { name: "White" }).check();
  await mistakes.press("Find my mistakes");
  await mistakes.expectDone();
  await expect(mistakes.figure("Puzzles")).toHaveText(/[1-9]/);
  expect(faults).toEqual([]);
});
