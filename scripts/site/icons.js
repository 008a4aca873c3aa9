// Redraws the PNG icons from public/icons/mark.svg. Run it after changing the mark.

import { readFileSync, writeFileSync } from "node:fs";

import { chromium } from "@playwright/test";
import UPNG from "upng-js";

import { launchOptions } from "../lib/chromium.js";

/** `art` is the mark's share of the width. A maskable icon keeps to the central circle of 80%. */
const ICONS = [
  { name: "any", size: 192, art: 0.78, corner: 0.2 },
  { name: "any", size: 512, art: 0.78, corner: 0.2 },
  { name: "maskable", size: 512, art: 0.64, corner: 0 },
  { name: "apple", size: 180, art: 0.76, corner: 0 },
];

/** A palette makes each file a third of the size, and flat artwork needs no more. */
const COLOURS = 48;

const mark = readFileSync("public/icons/mark.svg", "utf8");
const browser = await chromium.launch(launchOptions);
for (const { name, size, art, corner } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const tile = `padding: ${(size * (1 - art)) / 2}px; border-radius: ${size * corner}px`;
  await page.setContent(
    `<body style="margin: 0"><div style="display: grid; background: #f5efe3; ${tile}">${mark}</div>`,
  );
  const shot = new Uint8Array(await page.screenshot({ omitBackground: true }));
  const png = UPNG.encode(UPNG.toRGBA8(UPNG.decode(shot.buffer)), size, size, COLOURS);
  writeFileSync(`public/icons/${name}-${size}.png`, new Uint8Array(png));
}
await browser.close();
