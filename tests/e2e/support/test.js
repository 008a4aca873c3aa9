// The `test` that every spec uses: it serves dist/ under a sub-path, and fails on a console error.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { serve } from "../../../scripts/lib/static-server.js";

export { expect };

/** For `test.use(PHONE)`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await serve("dist", { base: "/play/" });
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(process.env.TRIPTYCH_URL ?? site.url),

  /** Console errors and uncaught exceptions so far. A test that provokes some takes them out. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      collectErrors(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page in a browser profile with nothing stored. */
  freshProfile: async ({ browser, errors }, use) => {
    const contexts = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      collectErrors(context, errors);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

function collectErrors(context, errors) {
  // Packs download in the background, so a test that goes offline may cut one off.
  const isFault = (message) =>
    message.type() === "error" &&
    !(message.location().url.includes("/packs/") && message.text().includes("net::ERR_"));
  context.on("console", (message) => isFault(message) && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error())));
}

/** Opens a route such as "#/sudoku", and waits until its screen has loaded. */
export async function open(page, route) {
  await page.goto(`./${route}`);
  await expect(page.locator(".app:not(:has(.waiting))")).toBeVisible();
}

/** Puts values in localStorage before the app starts. Anything but a string is stored as JSON. */
export async function seed(page, entries) {
  await page.goto("./icons/mark.svg");
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) {
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
    }
  }, entries);
}

/** The parsed value of a localStorage key, or null. */
export function stored(page, key) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)), key);
}

/** Checks what is on screen against WCAG 2.2 AA. */
export async function expectAccessible(page) {
  // Half faded in, a card has too little contrast.
  await page.evaluate(() => {
    const arriving = (it) => it.animationName === "arrive";
    return Promise.allSettled(
      document
        .getAnimations()
        .filter(arriving)
        .map((it) => it.finished),
    );
  });
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
}
