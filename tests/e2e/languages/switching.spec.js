import { Player } from "../support/player.js";
import { everything } from "../support/saves.js";
import { expect, expectAccessible, open, seed, stored } from "../support/test.js";
import { PSEUDO, pseudo, test } from "./test-site.js";

const field = (page) => page.locator("select:has(option[lang])");
const go = (page, route) => page.evaluate((route) => (location.hash = route), route);

async function expectSettingsIn(page, code, title) {
  await expect(page.locator("h1")).toHaveText(title);
  await expect(page.locator("html")).toHaveAttribute("lang", code);
}

/** The languages that the host is asked for, by the page or its service worker. */
function recordLanguages(host) {
  const [codes, { read }] = [new Set(), host];
  host.read = (file) => {
    if (file.startsWith("languages/")) codes.add(file.split("/")[1]);
    return read(file);
  };
  return codes;
}

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the app is in Spanish, with English for what that lacks", async ({ page }) => {
    await open(page, "#/settings");
    await expectSettingsIn(page, "es", "Ajustes");
    await expect(page).toHaveTitle("Ajustes · Triptych");
    await expect(page.getByRole("radiogroup", { name: "Theme" })).toBeVisible();
    await expect(field(page).locator(":checked")).toHaveText("Automatic (Español)");
    await expectAccessible(page);
  });

  test("a choice outranks the browser until it is taken back", async ({ page }) => {
    await open(page, "#/settings");
    await field(page).selectOption("fr");
    await expectSettingsIn(page, "fr", "Réglages");
    await expect(field(page)).toBeFocused();
    await page.reload();
    await expectSettingsIn(page, "fr", "Réglages");
    await expect(field(page)).toHaveValue("fr");
    await field(page).selectOption("");
    await expectSettingsIn(page, "es", "Ajustes");
    expect(await stored(page, "triptych:settings")).not.toHaveProperty("language");
  });

  test("a saved language that this release lacks is passed over, and kept", async ({ page }) => {
    await seed(page, { "triptych:settings": { version: 1, language: "ja" } });
    await open(page, "#/settings");
    await expectSettingsIn(page, "es", "Ajustes");
    await page.getByRole("switch", { name: "Sound" }).click();
    expect(await stored(page, "triptych:settings")).toMatchObject({ language: "ja", sound: true });
  });
});

test("a choice reaches another tab at once, and its game goes on", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, "#/sudoku");
  const { sudoku } = Player.of(other);
  await sudoku.begin();
  await sudoku.step(2);
  const digits = await sudoku.digits();
  await other.evaluate(() => (window.isSameVisit = true));

  await open(page, "#/settings");
  await field(page).selectOption(PSEUDO);
  await expect(other.getByRole("grid", { name: pseudo("Sudoku board") })).toBeVisible();
  await expect(other.locator("html")).toHaveAttribute("lang", PSEUDO);
  await expect.poll(() => sudoku.digits()).toEqual(digits);
  expect(await other.evaluate(() => window.isSameVisit)).toBe(true);
});

for (const [fault, answer] of Object.entries({
  fails: (route) => route.abort(),
  "brings a page": (route) => route.fulfill({ body: "<!doctype html>" }),
})) {
  test(`a download that ${fault} says so and changes nothing`, async ({ page, errors }) => {
    await open(page, "#/settings");
    await page.route("**/languages/es/chess-*", answer);
    await field(page).selectOption("es");
    await expect(page.getByRole("alert")).toContainText("Español could not be downloaded");
    await expectSettingsIn(page, "en", "Settings");
    await expect(field(page)).toHaveValue("");
    expect(await stored(page, "triptych:settings")).toBeNull();

    await page.unrouteAll();
    await field(page).selectOption("es");
    await expectSettingsIn(page, "es", "Ajustes");
    errors.splice(0, Infinity, ...errors.filter((it) => !it.includes("net::ERR_FAILED")));
  });
}

test("nothing that is saved is in the player's language", async ({ page }) => {
  await seed(page, { "triptych:settings": { version: 1, language: PSEUDO } });
  await open(page, "#/chess/mate-in-one");
  await page.getByRole("button", { name: pseudo("Hint"), exact: true }).click();
  await go(page, "#/one-line/editor");
  await expect(page.locator("h1")).toHaveText(pseudo("Untitled"));
  await go(page, "#/");
  await expect(page.locator(".app")).toContainText(pseudo("Mate in one"));
  const saved = JSON.stringify(await everything(page));
  expect(saved).toContain("Mate in one");
  expect(saved).not.toMatch(/\p{Script=Greek}/u);
});

test.describe("before the app has loaded", () => {
  test.use({ locale: PSEUDO });

  test("a failure is reported in the player's language", async ({ page, errors }) => {
    await page.route("**/app-*.wasm", (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(pseudo("Triptych could not load"));
    errors.length = 0;
  });

  test("the notice about scripts and the manifest have every language", async ({ host }) => {
    expect(String(await host.read("index.html"))).toContain(pseudo("needs JavaScript"));
    const manifest = JSON.parse(await host.read("manifest.webmanifest"));
    expect(manifest.description_localized[PSEUDO]).toBe(pseudo(manifest.description));
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", locale: "es" });

  const isKept = (page, code) =>
    page.evaluate(async (code) => {
      const names = await caches.keys();
      const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      const kept = keys.flat().filter(({ url }) => url.includes(`/languages/${code}/`));
      return new Set(kept.map(({ url }) => url.match(/([\w-]+)-\w+\.txt/)[1])).size === 5;
    }, code);

  async function firstVisit(page) {
    await open(page, "#/settings");
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  }

  async function choosePseudo(page) {
    await field(page).selectOption(PSEUDO);
    await expect.poll(() => isKept(page, PSEUDO)).toBe(true);
  }

  async function downloadUpdate(page) {
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(page.locator("html")).toHaveAttribute("data-update", "ready");
  }

  async function takeUpdate(page) {
    const reloaded = page.waitForEvent("load");
    await page.evaluate(() => dispatchEvent(new Event("triptych:update")));
    await reloaded;
  }

  test("only the language in use is downloaded, and a chosen one works too", async ({
    page,
    host,
  }) => {
    const downloaded = recordLanguages(host);
    await firstVisit(page);
    expect([...downloaded]).toEqual(["es"]);
    await choosePseudo(page);
    expect([...downloaded]).toEqual(["es", PSEUDO]);

    await host.stop();
    await page.reload();
    await expectSettingsIn(page, PSEUDO, pseudo("Settings"));
    await go(page, "#/one-line/1");
    await expect(page.locator("h1")).toContainText(pseudo("First Steps"));
  });

  test("an update brings the chosen language with it", async ({ page, host, nextBuild }) => {
    await firstVisit(page);
    await choosePseudo(page);
    host.read = nextBuild;
    const downloaded = recordLanguages(host);
    await downloadUpdate(page);
    expect([...downloaded]).toEqual([PSEUDO]);
    await host.stop();
    await takeUpdate(page);
    await expectSettingsIn(page, PSEUDO, "Νέο");
  });

  test("a language that is not on the device gives way to one that is", async ({
    page,
    host,
    errors,
  }) => {
    await firstVisit(page);
    await host.stop();
    await page.evaluate(() => localStorage.setItem("triptych:settings", '{"language":"fr"}'));
    await page.reload();
    await expectSettingsIn(page, "es", "Ajustes");
    await expect(page.getByRole("alert")).toContainText("Français could not be downloaded");
    errors.splice(0, Infinity, ...errors.filter((it) => !it.includes("net::ERR_")));
  });
});

test.describe("chess moves", () => {
  const moves = (page) => page.getByRole("group", { name: "Moves and variations" });

  async function type(page, ...texts) {
    for (const text of texts) {
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    }
  }

  async function openBoard(page, language, route) {
    await seed(page, { "triptych:settings": { version: 1, language } });
    await open(page, route);
    await expect(page.locator("[data-square]")).toHaveCount(64);
  }

  test("are typed in French, drawn as figurines, said in words and copied as standard", async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openBoard(page, "fr", "#/chess/play/analysis");
    await type(page, "e4", "Cf6", "Re2", "Nxe4");
    await expect(moves(page).getByRole("button")).toHaveText(["1. e4", "Cf6", "2. Re2", "Cxe4"]);
    const king = moves(page).getByRole("button", { name: "2. king e2" });
    await expect(king.locator("[data-figurine]")).toHaveCSS("background-image", /pieces\/wK\.svg/);
    await expect(moves(page).getByRole("button", { name: "knight takes e4" })).toBeVisible();

    await page.getByRole("button", { name: "Share and options" }).click();
    await page.getByRole("button", { name: "Copy PGN" }).click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain("1. e4 Nf6 2. Ke2 Nxe4");
  });

  test("may begin with S in German, where Z shows the solution", async ({ page }) => {
    await openBoard(page, "de", "#/chess/mate-in-one");
    await page.keyboard.type("s");
    await expect(page.getByLabel("Type a move")).toHaveValue("s");
    await page.keyboard.press("Escape");
    await page.keyboard.press("z");
    await expect(page.getByRole("region", { name: "What to do" })).toContainText(/the solution/i);
  });
});
