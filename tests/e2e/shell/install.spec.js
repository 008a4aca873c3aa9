import { readFileSync } from "node:fs";

import { devices } from "@playwright/test";

import { expect, open, test } from "../support/test.js";

test("the manifest's pictures exist at the sizes that it states", async ({ page }) => {
  await open(page, "#/");
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest.shortcuts).toHaveLength(4);
  const pictures = [...manifest.icons, ...manifest.screenshots];
  for (const { src, sizes } of pictures.filter(({ type }) => type === "image/png")) {
    const png = readFileSync(`dist/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("Install appears when the browser offers it, and opens its prompt", async ({ page }) => {
  await open(page, "#/");
  const install = page.getByRole("button", { name: "Install" });
  await expect(install).toBeHidden();
  await page.evaluate(() => {
    const prompt = () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await install.click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(install).toBeHidden();
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: devices["iPhone 13"].userAgent, hasTouch: true });

  test("Install gives instructions", async ({ page }) => {
    await open(page, "#/");
    await page.getByRole("button", { name: "Install" }).tap();
    await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByRole("button", { name: "Install" })).toBeFocused();
  });
});

test("the page's policy blocks other origins and injected scripts", async ({ page, errors }) => {
  await open(page, "#/");
  const blocked = await page.evaluate(async () => {
    const directives = [];
    addEventListener("securitypolicyviolation", (event) =>
      directives.push(event.violatedDirective),
    );
    const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
    document.head.append(script);
    // The same server under another name is another origin.
    await fetch(location.href.replace("127.0.0.1", "localhost")).catch(() => {});
    while (directives.length < 2) await new Promise(requestAnimationFrame);
    return { directives: directives.sort(), ran: Boolean(window.ran) };
  });
  expect(blocked).toEqual({ directives: ["connect-src", "script-src-elem"], ran: false });
  expect(errors.splice(0).filter((error) => !/Content Security Policy/.test(error))).toEqual([]);
});
