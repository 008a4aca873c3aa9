import { Touchscreen } from "../support/touch.js";
import { PHONE, expect, open, test } from "../support/test.js";

const ROUTES = `/ /settings /about /calendar /nowhere /sudoku /sudoku /sudoku/history /sudoku/daily
  /sudoku/techniques /sudoku/import /chess /chess/play /chess/play /chess/rated /chess/review
  /chess/themes /chess/daily /chess/dashboard /one-line /one-line/1 /one-line/1 /one-line/endless
  /one-line/daily /one-line/editor /one-line/editor /one-line/mine`.split(/\s+/);
const KEYS = `1 2 5 9 0 n h p e ? Shift+Digit3 Control+z Control+y Backspace Delete Enter Space Tab
  Escape Escape ArrowUp ArrowDown ArrowLeft ArrowRight`.split(/\s+/);
const SEEDS = [1, 2, 3, 4];
const ACTIONS_A_SEED = 1250;

/** A linear congruential generator, so that a run can be repeated. */
function seeded(state) {
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** The middle of the nth control on screen. Blind taps alone would seldom get into a dialog. */
function control(nth) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const boxes = [...scope.querySelectorAll("button, a, input, [role=gridcell], [data-square]")]
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight);
  const { x = 0, y = 0, width = 0, height = 0 } = boxes[nth % boxes.length] ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

test.use({ ...PHONE, reducedMotion: "reduce" });

for (const seed of SEEDS) {
  test(`${ACTIONS_A_SEED} random actions from seed ${seed} raise no error`, async ({
    page,
    errors,
  }) => {
    test.setTimeout(600_000);
    page.on("filechooser", () => {});
    // Links that leave the app, such as the licence, would end the run.
    await page.addInitScript(() => {
      const leaves = 'a[href]:not([href^="#"], [download])';
      addEventListener("click", (event) => event.target.closest(leaves) && event.preventDefault());
      window.print = () => {};
    });
    await open(page, "#/");
    const random = seeded(seed);
    const touch = await Touchscreen.of(page);
    const point = () => ({ x: 20 + random(350), y: 10 + random(824) });
    const pick = (list) => list[random(list.length)];
    const go = (route) => page.evaluate((route) => (location.hash = route), route);
    const actions = [
      [90, async () => touch.stroke([await page.evaluate(control, random(1000))])],
      [15, () => touch.stroke([point()])],
      [20, () => touch.stroke([point(), point(), point()])],
      [62, () => page.keyboard.press(pick(KEYS))],
      [12, () => go(pick(ROUTES))],
      [1, () => page.reload().then(() => page.locator(".app").waitFor())],
    ].flatMap(([weight, action]) => Array(weight).fill(action));

    for (let done = 0; done < ACTIONS_A_SEED && errors.length === 0; done++) await pick(actions)();

    await go("/about");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("About");
    const recovered = await page.evaluate(() =>
      Object.keys(localStorage).filter((key) => key.includes("recovered")),
    );
    expect(recovered, "the app could not read back something that it saved").toEqual([]);
  });
}
