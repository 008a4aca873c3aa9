// Takes the manifest's screenshots and the README's picture from dist/. Run it after a change of look.

import { mkdirSync, writeFileSync } from "node:fs";

import { chromium } from "@playwright/test";
import UPNG from "upng-js";

import { launchOptions } from "../lib/chromium.js";
import { serve } from "../lib/static-server.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page) => Promise<unknown>} Scene */

const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1280, height: 800 };
const COLOURS = 256;
const CLUES = "...8.7..3.6...47...9.........9.2....3......1......64..7...........5..2.8...96..4.";

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);

/**
 * @param {Page} page
 * @param {string} route
 * @param {string} shown What is there once the screen is ready.
 */
async function go(page, route, shown) {
  await page.goto(`${site.url}#${route}`);
  await page.locator(shown).first().waitFor();
  const skip = page.locator(".first-steps button");
  if (await skip.isVisible()) await skip.click();
}

/** @type {Record<string, Scene>} */
const SCENES = {
  home: (page) => go(page, "/", "[data-offline=ready] .game-card img"),
  async sudoku(page) {
    await go(page, `/sudoku/play/${CLUES.replaceAll(".", "0")}`, "[role=gridcell]");
    await page.getByRole("button", { name: "Hint", exact: true }).click();
    await page.locator(".sudoku-panel .primary").click();
  },
  chess: (page) => go(page, "/chess/club-tactics", "[data-square]"),
  async "one-line"(page) {
    const progress = JSON.stringify({ completedLevels: [1], highestUnlocked: 121 });
    await page.addInitScript((it) => localStorage.setItem("one-line-progress", it), progress);
    await go(page, "/one-line/66", "[data-board]");
  },
};

/**
 * @param {Page} page
 * @param {string} file
 */
async function save(page, file) {
  const shot = UPNG.decode(new Uint8Array(await page.screenshot({ omitBackground: true })).buffer);
  const png = Buffer.from(UPNG.encode(UPNG.toRGBA8(shot), shot.width, shot.height, COLOURS));
  writeFileSync(file, png);
  return png;
}

/**
 * @param {string} name
 * @param {Scene} scene
 * @param {typeof PHONE} viewport
 */
async function take(name, scene, viewport) {
  const deviceScaleFactor = viewport === PHONE ? 2 : 1;
  const page = await browser.newPage({ viewport, deviceScaleFactor, reducedMotion: "reduce" });
  await scene(page);
  await page.waitForLoadState("networkidle");
  await page.mouse.move(0, 0);
  return save(page, `public/screenshots/${name}.png`);
}

mkdirSync("public/screenshots", { recursive: true });
const phones = [];
for (const [name, scene] of Object.entries(SCENES)) phones.push(await take(name, scene, PHONE));
await take("wide", SCENES.sudoku, DESKTOP);

const page = await browser.newPage({ viewport: { width: 1640, height: 848 } });
const style = "width: 390px; border: 2px solid #877c69; border-radius: 24px";
const images = phones.map(
  (png) => `<img style="${style}" src="data:;base64,${png.toString("base64")}">`,
);
await page.setContent(
  `<body style="margin: 0; display: flex; justify-content: space-between">${images.join("")}`,
);
await save(page, "docs/screenshot.png");
await browser.close();
await site.stop();
