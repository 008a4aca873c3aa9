import { Formatter } from "../../../web/formatter.js";
import { englishEntries } from "../../../scripts/lib/messages.js";
import { LibraryPage } from "../chess-library/library-page.js";
import { expect, open } from "../support/test.js";
import { PSEUDO, pseudo, test } from "./test-site.js";
import { AREAS, Tour } from "./tour.js";

test.use({ locale: PSEUDO });

const english = new Formatter("en");
for (const { source } of englishEntries()) english.add(source);
const say = (id, args) => pseudo(english.message(id, args));

/** Runs in the page. Every text that is read or heard and has a word in Latin letters. */
function latinTexts() {
  /** Names, the names of formats, cells such as r1c2, and a pawn's capture. */
  const SAME_EVERYWHERE =
    /Triptych|Lichess|Chess\.com|ChessBase|\b(JSON|PGN|EPD|CSV|FEN)\b|r\dc\d|[a-h]?x?[a-h][1-8]/g;
  /** Tags as a Lichess file has them, and the title of the sample set's imported collection. */
  const USERS_OWN = /fork, mateIn2|Rulings/g;
  const SPOKEN = [
    "aria-label",
    "aria-valuetext",
    "aria-description",
    "placeholder",
    "title",
    "alt",
  ];
  const texts = [document.title, document.querySelector("meta[name=description]").content];
  for (const element of document.querySelectorAll("body *:not(noscript, option[lang], textarea)")) {
    texts.push(...SPOKEN.map((name) => element.getAttribute(name) ?? ""));
    if (element.matches("input[type=text]")) texts.push(element.value);
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  const rest = (text) => text.replace(SAME_EVERYWHERE, "").replace(USERS_OWN, "");
  return texts.filter((text) => /[a-z]{2}/i.test(rest(text)));
}

for (const area of AREAS) {
  test(`no English is left on any screen or dialog of ${area}`, async ({ page }) => {
    test.slow();
    expect(await new Tour(page, latinTexts).walk(area, say)).toEqual([]);
  });
}

test("the search for English finds it in a language that lacks messages", async ({
  browser,
  host,
}) => {
  const page = await browser.newPage({ locale: "es" });
  await page.goto(`${host.url}#/settings`);
  await expect(page.getByRole("heading", { name: "Ajustes" })).toBeVisible();
  expect(await page.evaluate(latinTexts)).toEqual(expect.arrayContaining(["Theme", "Back"]));
  await page.close();
});

test("what an import lacks is shown in the player's language", async ({ page }) => {
  await open(page, "#/chess");
  const library = new LibraryPage(page);
  const press = (id) =>
    page
      .getByRole("button", { name: say(id), exact: true })
      .first()
      .click();
  await press("library_import");
  const buffer = Buffer.from("6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#; dm 1;\n");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: ".epd", mimeType: "text/plain", buffer });
  await expect(library.dialog).toContainText(say("chess_default_collection"));
  await expect(library.dialog).toContainText(say("chess_default_title", { name: 1 }));
  expect(await page.evaluate(latinTexts)).toEqual([]);
});
