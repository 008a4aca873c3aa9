import { entriesOf, languageCodes } from "../../../scripts/lib/messages.js";
import { Formatter } from "../../../web/formatter.js";
import { expect, test } from "../support/test.js";
import { AREAS, Tour } from "./tour.js";

/** German has the longest words. */
const CODE = process.env.TRIPTYCH_LANGUAGE ?? "de";

test.skip(!languageCodes().includes(CODE), `there is no locales/${CODE}`);
test.use({ locale: CODE, viewport: { width: 320, height: 568 } });

/** Runs in the page. Each text that is cut off, spills out of its button or leaves the screen. */
function clippedTexts() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isCut = (text, line) => {
    // A line's box may be lower than its letters' without hiding any of them.
    const slack = line.height / 4;
    let [across, down] = [true, true];
    for (let box = text.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(box);
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isFrame = box.matches("html, main, dialog, .button");
      across &&= isFrame || !/auto|scroll/.test(overflowX);
      down &&= !/auto|scroll/.test(overflowY);
      const spillsAcross = line.left < left - 1 || line.right > right + 1;
      const spillsDown = line.top < top - slack || line.bottom > bottom + slack;
      if (across && (isFrame || overflowX !== "visible") && spillsAcross) return true;
      if (down && overflowY !== "visible" && spillsDown) return true;
      if (position === "fixed") break;
    }
    return false;
  };
  const found = [];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    const element = text.parentElement;
    const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const { width } = element.getBoundingClientRect();
    if (!isShown || width <= 1 || !text.data.trim()) continue;
    // The preview is a board that is cropped to its first three rows.
    if (element.closest(".visually-hidden, [data-figurine], svg, .sudoku-preview")) continue;
    const range = new Range();
    range.selectNodeContents(text);
    if ([...range.getClientRects()].some((line) => isCut(text, line))) found.push(text.data);
  }
  return found;
}

for (const area of AREAS) {
  test(`${CODE} clips nothing in ${area} at 320 px`, async ({ page }) => {
    test.slow();
    const formatter = new Formatter(CODE);
    for (const { source } of [...entriesOf("en"), ...entriesOf(CODE)]) formatter.add(source);
    const tour = new Tour(page, clippedTexts);
    expect(await tour.walk(area, (id) => formatter.message(id))).toEqual([]);
  });
}

test("a label that is too long for its button is found", async ({ page }) => {
  await page.goto("./#/one-line/1");
  const label = page.locator(".button.tool .label").first();
  await label.evaluate((label) => (label.textContent = "Wiederherstellungsschaltfläche".repeat(2)));
  expect((await page.evaluate(clippedTexts)).join()).toContain("Wiederherstellung");
});
