import { readFileSync } from "node:fs";

import { expect, expectAccessible, open, stored, test } from "../support/test.js";

function isPartBeyondHome({ pathname }) {
  const [, homeFiles] = readFileSync("dist/index.html", "utf8").match(/\bhome:\[(.*?)\]/);
  const file = pathname.split("/").at(-1);
  return file.startsWith("part-") && !homeFiles.includes(file);
}

test("Back returns from settings to Home", async ({ page }) => {
  await open(page, "#/");
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Triptych");
});

test("an unknown address says so and leads home", async ({ page }) => {
  await open(page, "#/nowhere/%E0%A4%A");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Go to the games" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Triptych");
});

test("the theme follows the system until the player chooses", async ({ page }) => {
  const root = page.locator("html");
  await open(page, "#/settings");
  await expect(root).toHaveAttribute("data-theme", "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveAttribute("data-theme", "dark");
  await page.getByRole("radio", { name: "Light", exact: true }).check();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Light", exact: true })).toBeChecked();
  await expect(root).toHaveAttribute("data-theme", "light");
  expect(await stored(page, "triptych:settings")).toMatchObject({ theme: "light" });
});

test("the frame is painted before the wasm arrives", async ({ page }) => {
  await page.route("**/app-*.wasm", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "One Line Too Many" })).toBeVisible();
  await expect(page.locator(".app")).toHaveCount(0);
});

test("wasm that cannot load is reported, and Reload recovers", async ({ page, errors }) => {
  await page.route("**/app-*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Triptych could not load");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await expect(page.getByRole("alert")).not.toContainText(/Error|fetch/);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator(".app")).toBeVisible();
  expect(errors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
});

test("another spelling of the same address gives a screen that still works", async ({ page }) => {
  await open(page, "#/settings");
  await open(page, "#/settings/");
  await page.getByRole("radio", { name: "Dark", exact: true }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a game that cannot load is reported, and trying again opens it", async ({ page, errors }) => {
  await page.route(isPartBeyondHome, (route) => route.abort());
  await open(page, "#/");
  await page.getByRole("link", { name: "Play Sudoku" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  expect(errors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
});

test("leaving while a game loads stays on the screen that was chosen", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(isPartBeyondHome, (route) => released.then(() => route.continue()));
  await open(page, "#/");
  await page.getByRole("link", { name: "Play Sudoku" }).click();
  await expect(page.locator(".app").getByText("Loading…")).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "About" }).click();
  release();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("About");
  expect(await stored(page, "sudoku:current-session")).toBeNull();
});

test("in forced colours a pressed tool and the chosen cell still stand out", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "#/sudoku");
  const notes = page.getByRole("button", { name: "Notes", exact: true });
  await page.getByRole("gridcell").first().click();
  await expect(notes).toHaveCSS("border-style", "solid");
  await notes.click();
  await expect(notes).toHaveCSS("border-style", "double");
  await expect(page.getByRole("gridcell").first()).toHaveCSS("outline-style", "solid");
  await expect(page.getByRole("gridcell").last()).toHaveCSS("outline-style", "none");
});

test("a host that does not know the type of wasm still serves a game", async ({ page }) => {
  await page.route("**/{app,part}-*.wasm", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, contentType: "application/octet-stream" });
  });
  await open(page, "#/one-line/1");
  await expect(page.locator("[data-board]")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
