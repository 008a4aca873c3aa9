import { readFileSync } from "node:fs";

import { PHONE, expect, expectAccessible, test } from "../support/test.js";
import { LinePage, solutionOf } from "./line-page.js";

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

const [ORDER, GATE, TWICE, ONE_WAY] = JSON.parse(
  readFileSync("tests/fixtures/one-line/rules.json", "utf8"),
);

// prettier-ignore
const BREAKS = [
  [ORDER, [[50, 200], [150, 200]], "That number came too early."],
  [GATE, [[60, 60], [150, 340]], "That gate needs its key first."],
  [TWICE, [[50, 160], [250, 160], [250, 240], [50, 240], [150, 200]], "That shape takes only two visits."],
  [ONE_WAY, [[60, 60], [60, 340]], "That line went against an arrow."],
];

for (const [level, breaking, why] of BREAKS) {
  test(`${level.name}: a finger breaks the rule, and then wins by it`, async ({ page }) => {
    const line = new LinePage(page);
    await line.openInstead(level);
    await line.draw(breaking);
    await expect(line.message).toContainText(why);
    await expect(line.elements("broken")).toHaveCount(1);
    expect(await line.hiddenText()).toBe(0);
    await line.draw(solutionOf(level));
    await expect(line.stat("Tries")).toHaveText("2");
  });
}

test("the next number stands out as the line goes on", async ({ page }) => {
  const line = new LinePage(page);
  await line.openInstead(ORDER);
  await expect(line.elements("due")).toHaveText("1");
  await line.press(solutionOf(ORDER).slice(0, 2));
  await expect(line.elements("due")).toHaveText("2");
  await expect(line.elements("early")).toHaveText("3");
});

test("a gate opens at the touch of its key", async ({ page }) => {
  const line = new LinePage(page);
  await line.openInstead(GATE);
  await expect(line.elements("open")).toHaveCount(0);
  await line.press(solutionOf(GATE).slice(0, 2));
  await expect(line.elements("open")).toHaveCount(1);
});

test("a twice shape shows each visit, and is owed until the second", async ({ page }) => {
  const line = new LinePage(page);
  await line.openInstead(TWICE);
  const route = solutionOf(TWICE);
  await line.press(route.slice(0, 3));
  await expect(line.elements("between")).toHaveAttribute("data-visits", "1");
  await expect(line.counter).toHaveText("1 shape left");
  await line.drag(route.slice(3));
  await expect(line.elements("current")).toHaveAttribute("data-visits", "2");
});

test("the keyboard hears of a gate, fetches its key and goes through", async ({ page }) => {
  const line = new LinePage(page);
  await line.openInstead(GATE);
  await line.type("Space");
  await line.type("ArrowDown", 12);
  await expect(line.announcer).toContainText("Down: the closed gate of key 1.");
  await line.type("PageUp", 12);
  await line.type("ArrowRight", 6);
  await line.type("End", 9);
  await line.type("ArrowDown", 19);
  await line.type("Space");
  await expect(line.stat("Tries")).toHaveText("1");
});

test("How to play shows all four rules", async ({ page }) => {
  const line = new LinePage(page);
  await line.open();
  await line.type("?");
  for (const words of ["rising order", "key with the same sign", "two rings", "row of arrows"]) {
    await expect(page.getByRole("dialog")).toContainText(words);
  }
  await expectAccessible(page);
});

test("every reason and every loss fits under the board", async ({ page }) => {
  const messages = readFileSync("locales/en/one-line.ftl", "utf8");
  const texts = (id) =>
    [...messages.matchAll(new RegExp(`^${id} = (.+)$`, "gm"))].map((it) => it[1]);
  const captions = [
    ...texts("line_why_\\w+").map((why) => ["", `${why} That line was lost there.`]),
    ...texts("line_(?:rule_(?:order|gate|twice|one_way)|goal_\\w+)").map((text) => ["", text]),
    ...[
      ...texts("line_(?:left_final|went_back|wrong_way)"),
      "That line missed 12 dots and 24 shapes.",
    ].map((loss) => [loss, "\nStep back, or touch to start again."]),
  ];
  expect(captions.length).toBeGreaterThan(30);
  const line = new LinePage(page);
  await line.open();
  const cut = await line.message.evaluate(
    (box, captions) =>
      captions.filter(([loss, rest]) => {
        const heading = Object.assign(document.createElement("b"), { textContent: loss });
        box.firstElementChild.replaceChildren(heading, rest);
        return box.scrollHeight > box.clientHeight;
      }),
    captions,
  );
  expect(cut).toEqual([]);
});
