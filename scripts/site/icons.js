// Redraws the PNG icons from public/icons/mark.svg. Run it after changing the mark.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions } from "../lib/chromium.js";

/** `art` is the mark's share of the width. A maskable icon keeps to the central circle of 80%. */
const ICONS = [
  { name: "any", size: 192, art: 0.78, corner: 0.2 },
  { name: "any", size: 512, art: 0.78, corner: 0.2 },
  { name: "maskable", size: 512, art: 0.64, corner: 0 },
  { name: "apple", size: 180, art: 0.76, corner: 0 },
];

const mark = readFileSync("public/icons/mark.svg", "utf8");
const browser = await chromium.launch(launchOptions);
for (const { name, size, art, corner } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const tile = `padding: ${(size * (1 - art)) / 2}px; border-radius: ${size * corner}px`;
  await page.setContent(
    `<body style="margin: 0"><div style="display: grid; background: #f5efe3; ${tile}">${mark}</div>`,
  );
  await page.screenshot({ path: `public/icons/${name}-${size}.png`, omitBackground: true });
}
await browser.close();
