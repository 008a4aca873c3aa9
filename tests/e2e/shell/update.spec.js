import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { serve } from "../../../scripts/lib/static-server.js";
import { Player } from "../support/player.js";
import { test as base, expect, open, stored } from "../support/test.js";

const test = base.extend({
  /** A second build, in which the main wasm and the worker differ from those of dist/. */
  nextBuild: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const folder = mkdtempSync(path.join(tmpdir(), "triptych-next-"));
      cpSync("target/unfinished-site", folder, { recursive: true });
      const emptyCustomSection = Buffer.from([0, 5, 4, ...Buffer.from("next")]);
      for (const program of ["program/main.wasm", "program/worker/main.wasm"]) {
        appendFileSync(path.join(folder, program), emptyCustomSection);
      }
      execFileSync("node", ["scripts/site/finish.js", folder]);
      await use((file) => readFileSync(path.join(folder, file)));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serve("dist", { base: "/games/triptych/" });
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

test.use({ serviceWorkers: "allow" });

const buildOf = (page) => page.locator("html").getAttribute("data-worker");
const cacheNames = async (page) =>
  (await page.evaluate(() => caches.keys())).filter((name) => !name.startsWith("triptych-"));

async function firstVisit(page) {
  await open(page, "#/");
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  return buildOf(page);
}

/** A hint needs the worker. */
async function askForHint(page) {
  await Player.of(page).sudoku.begin();
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await expect(page.getByRole("region", { name: "Help with this board" })).toContainText(
    /row|column|box/i,
  );
}

/** Looks for an update, and gives the state in which its worker ends up. */
function checkForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = resolve));
    await Promise.all([registration.update(), found]);
    const worker = registration.installing;
    await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
}

test("an update waits for the player, and a tab on the old build keeps working", async ({
  page,
  context,
  host,
  nextBuild,
}) => {
  const oldBuild = await firstVisit(page);
  await page.evaluate(() => caches.open("another app"));
  const oldTab = await context.newPage();
  await open(oldTab, "#/about");

  host.read = nextBuild;
  expect(await checkForUpdate(page)).toBe("installed");
  await expect(page.getByText("A new version of Triptych is ready")).toBeVisible();
  expect(await buildOf(page)).toBe(oldBuild);
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Reload" }).click(),
  ]);
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  expect(await buildOf(page)).not.toBe(oldBuild);

  // The old tab starts its worker only now, when the host no longer has that file.
  await oldTab.bringToFront();
  await askForHint(oldTab);
  expect(await buildOf(oldTab)).toBe(oldBuild);
  expect(await cacheNames(page)).toHaveLength(3);
  const game = await stored(oldTab, "sudoku:current-session");

  await oldTab.close();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length))
    .toBe(1);
  await page.reload();
  await expect
    .poll(() => cacheNames(page))
    .toEqual(["another app", expect.stringContaining("triptych")]);
  expect((await stored(page, "sudoku:current-session")).board).toEqual(game.board);
});

async function reloadInto(page, oldBuild) {
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator("html")).not.toHaveAttribute("data-worker", oldBuild);
}

test("an update does not wait for a pack that is downloading", async ({
  page,
  host,
  nextBuild,
}) => {
  let isStalled = false;
  const { read } = host;
  host.read = (file) =>
    file.startsWith("packs/chess-puzzles/") ? new Promise(() => (isStalled = true)) : read(file);
  const oldBuild = await firstVisit(page);
  await expect.poll(() => isStalled).toBe(true);
  host.read = nextBuild;
  expect(await checkForUpdate(page)).toBe("installed");
  await reloadInto(page, oldBuild);
});

test("an update outlasts requests that restart the old worker", async ({
  page,
  host,
  nextBuild,
}) => {
  const oldBuild = await firstVisit(page);
  host.read = nextBuild;
  expect(await checkForUpdate(page)).toBe("installed");
  await page.evaluate(() =>
    addEventListener("triptych:update", async () => {
      // The worker begins to stop in a gap between two, and the next request finds it stopping.
      for (let count = 0; count < 40; count++) {
        await fetch("icons/mark.svg").catch(() => {});
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    }),
  );
  await reloadInto(page, oldBuild);
});

for (const [fault, serveWorker] of Object.entries({
  "fails halfway": () => Promise.reject(new Error("gone")),
  "brings a file of another build": () => Buffer.from("other bytes"),
})) {
  test(`a download that ${fault} leaves the old build whole`, async ({ page, host, nextBuild }) => {
    const oldBuild = await firstVisit(page);
    host.read = (file) => (/^worker-.*wasm$/.test(file) ? serveWorker() : nextBuild(file));
    expect(await checkForUpdate(page)).toBe("redundant");
    await host.stop();
    await page.reload();
    await expect(page.getByText("A new version of Triptych is ready")).toBeHidden();
    expect(await buildOf(page)).toBe(oldBuild);
    await askForHint(page);
  });
}
