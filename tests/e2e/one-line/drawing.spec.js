import { PHONE, expect, expectAccessible, seed, stored, test } from "../support/test.js";
import { LinePage, PROGRESS } from "./line-page.js";

test.use(PHONE);

const PREFERENCES = "triptych:one-line:preferences";

function box(id, type, [left, top, right, bottom], more = {}) {
  const vertices = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  return { id, type, position: vertices[0], vertices, ...more };
}

/** Down the middle: a dot, a shape and a final shape. A hairline of red stands to the right. */
const COURSE = {
  id: 1,
  name: "<b>Course</b>",
  difficulty: 1,
  boardWidth: 300,
  boardHeight: 400,
  elements: [
    { id: 1, type: "dot", position: { x: 150, y: 50 }, radius: 15 },
    box(2, "shape", [100, 120, 200, 220]),
    box(3, "shape", [100, 300, 200, 400], { final: true }),
    box(4, "red-area", [250, 0, 250.1, 100]),
  ],
};
const [DOT, MIDDLE, BETWEEN, GOAL] = [50, 170, 260, 395].map((y) => [150, y]);

async function start(page, preferences) {
  if (preferences) await seed(page, { [PREFERENCES]: preferences });
  const line = new LinePage(page);
  await line.openInstead(COURSE);
  return line;
}

test("a finger lights the board as it goes, and wins on lifting", async ({ page }) => {
  const line = await start(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("1. <b>Course</b>");
  await expect(line.counter).toHaveText("1 dot and 2 shapes left");
  await line.press([DOT, MIDDLE]);
  await expect(line.counter).toHaveText("1 shape left");
  await expect(line.elements("current")).toHaveCount(1);
  await line.drag([GOAL]);
  await expect(line.elements("spent")).toHaveCount(2);
  await expect(line.result).toBeHidden();
  await line.lift();
  await expect(line.result).toContainText("Solved");
  await expect(line.board.locator(".line-replay")).toHaveCount(1);
  await expectAccessible(page);
});

test("a touch that the browser will not let be cancelled is left alone", async ({ page }) => {
  const line = await start(page);
  // A real one comes only while an earlier fling is still scrolling something.
  const cancelled = await line.board.evaluate((board) =>
    [false, true].map((cancelable) => {
      const touch = new TouchEvent("touchstart", { cancelable, bubbles: true, view: window });
      let asked = false;
      touch.preventDefault = () => (asked = true);
      board.dispatchEvent(touch);
      return asked;
    }),
  );
  expect(cancelled).toEqual([false, true]);
});

test("each violation shows at once at its spot, and the next touch starts again", async ({
  page,
}) => {
  const line = await start(page);
  for (const [points, spot, why] of [
    [[DOT, [290, 50]], [250, 50], "That line touched red."],
    [
      [DOT, BETWEEN, [220, 260], [220, 170], [170, 170]],
      [200, 170],
      "That line went back into a shape.",
    ],
    [[GOAL, BETWEEN], [150, 300], "That line left the shape it must end in."],
  ]) {
    await line.press(points);
    await expect(line.message).toContainText(why);
    const [expected] = await line.onScreen([spot]);
    const { x, y, width, height } = await line.violation.boundingBox();
    expect(Math.hypot(x + width / 2 - expected.x, y + height / 2 - expected.y)).toBeLessThan(2);
    await line.lift();
  }
  expect((await stored(page, PROGRESS)).completedLevels).toEqual([]);
  await line.draw([DOT, GOAL]);
  await expect(line.result).toBeVisible();
});

test("lifting early marks what was missed", async ({ page }) => {
  const line = await start(page);
  await line.draw([MIDDLE, BETWEEN]);
  await expect(line.message).toContainText("That line missed 1 dot and 1 shape.");
  await expect(line.elements("missed")).toHaveCount(2);
  await expectAccessible(page);
});

test("a second finger neither takes the stroke, ends it nor presses a button", async ({ page }) => {
  const line = await start(page);
  const touchscreen = await line.touchscreen();
  await line.press([DOT, MIDDLE]);
  await line.press(
    [
      [200, 50],
      [290, 50],
    ],
    1,
  );
  await line.lift(1);
  await touchscreen.down(await line.button("Restart").boundingBox(), 1);
  await line.lift(1);
  await line.drag([GOAL]);
  await line.lift();
  await expect(line.stat("Tries")).toHaveText("1");
});

test("a palm that lands first does not take the stroke", async ({ page }) => {
  const line = await start(page);
  const { session } = await line.touchscreen();
  const [rest, from, to] = await line.onScreen([[260, 340], DOT, GOAL]);
  const palm = { ...rest, id: 9, radiusX: 70, radiusY: 70 };
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [palm]);
  await send("touchStart", [palm, { ...from, id: 0 }]);
  await send("touchMove", [palm, { ...to, id: 0 }]);
  await send("touchEnd", [{ ...to, id: 0 }]);
  await expect(line.stat("Tries")).toHaveText("1");
});

test("after a cancelled touch the next one works", async ({ page }) => {
  const line = await start(page);
  await line.press([DOT, GOAL]);
  await expect(line.counter).toHaveText("Nothing left");
  await (await line.touchscreen()).cancel();
  await expect(line.ink.locator("path")).toHaveCount(0);
  await line.draw([DOT, GOAL]);
  await expect(line.stat("Tries")).toHaveText("2");
});

test("a finger that slips off the board slides along its edge, and nothing scrolls", async ({
  page,
}) => {
  const line = await start(page);
  const before = await line.board.boundingBox();
  await line.draw([DOT, BETWEEN, [50, 260], [50, 440], [150, 440]]);
  await expect(line.result).toBeVisible();
  expect(await line.board.boundingBox()).toEqual(before);
});

test("a relaxed line survives lifting, rotating and a step back", async ({ page }) => {
  const line = await start(page);
  await line.button("Relaxed").tap();
  await line.draw([DOT, MIDDLE]);
  await expect(line.message).toContainText("Carry on from the tip");

  await page.setViewportSize({ width: 844, height: 390 });
  const [top, tip] = await line.onScreen([DOT, MIDDLE]);
  const ink = await line.ink.boundingBox();
  expect(ink.y + ink.height / 2).toBeCloseTo((top.y + tip.y) / 2, 0);
  expect(ink.x + ink.width / 2).toBeCloseTo(top.x, 0);

  await line.draw([MIDDLE, BETWEEN, [190, 200]]);
  await expect(line.violation).toBeVisible();
  await line.button("Step back").tap();
  await expect(line.violation).toBeHidden();
  await line.draw([MIDDLE, GOAL]);
  await expect(line.stat("Tries")).toHaveText("1");
  expect(await stored(page, PREFERENCES)).toMatchObject({ relaxed: true });
});

test("rotating with a finger down draws nothing until it is back at the tip", async ({ page }) => {
  const line = await start(page);
  await line.press([DOT, MIDDLE]);
  await expect(line.counter).toHaveText("1 shape left");
  await page.setViewportSize({ width: 844, height: 390 });
  await line.drag([[290, 10]]);
  await expect(line.message).toContainText("Carry on from the tip");
  await expect(line.board.locator(".line-tip")).toBeVisible();
  await line.drag([MIDDLE, GOAL]);
  await expect(line.message).toHaveText("Lift to finish.");
  await line.lift();
  await expect(line.stat("Tries")).toHaveText("1");
});

test("a raised tip draws above the finger, and can start at the very bottom", async ({ page }) => {
  const line = await start(page, { raisedTip: true });
  const touchscreen = await line.touchscreen();
  const [goal, dot] = (await line.onScreen([GOAL, DOT])).map(({ x, y }) => ({ x, y: y + 44 }));
  await touchscreen.down(goal);
  await expect(line.elements("current")).toHaveCount(1);
  await expect(line.board.locator(".line-tip")).toBeVisible();
  await touchscreen.up();
  await touchscreen.stroke([dot, goal]);
  await expect(line.result).toBeVisible();
});

test("a raised tip reaches the bottom of the board on a phone held sideways", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const line = await start(page, { raisedTip: true });
  const { y, height } = await line.board.boundingBox();
  expect(y + height + 44).toBeLessThanOrEqual(390);
});

test("hints give a reason, take a lost line back, and can be traced to a win", async ({ page }) => {
  const line = await start(page);
  await line.button("Hint").tap();
  await expect(line.message).toContainText("so save a way to it. Start at the ring.");
  await expect(line.board.locator(".line-from")).toBeVisible();
  await expect(line.board.locator(".line-outlined")).toHaveCount(1);
  await line.draw([BETWEEN, GOAL]);
  await line.button("Next hint").tap();
  await expect(line.message).toContainText("so it must come last. Go this way instead.");
  const [doorway] = await line.onScreen([[150, 300]]);
  const { y, height } = await line.board.locator(".line-mistake").boundingBox();
  expect(Math.abs(y + height / 2 - doorway.y)).toBeLessThan(10);
  await line.button("Show line").tap();
  await expect(line.message).toContainText("trace this line to win.");
  await line.draw(await line.hintedRoute());
  await expect(line.stat("Hints")).toHaveText("3");
});

test("a start that cannot win is pointed out after the try", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const line = await start(page);
  await line.draw([GOAL, BETWEEN]);
  await expect(line.message).toContainText("must end in.\nNo line can win from that start.");
  await expect(line.board.locator(".line-mistake")).toBeVisible();
  expect(await line.hiddenText()).toBe(0);
});

test("pulling the finger back erases the line and gives a shape back", async ({ page }) => {
  const line = await start(page);
  await line.press([DOT, MIDDLE, BETWEEN]);
  await expect(line.counter).toHaveText("1 shape left");
  await line.drag([MIDDLE, [150, 100]]);
  await expect(line.counter).toHaveText("2 shapes left");
  const [tip] = await line.onScreen([[150, 100]]);
  const { y, height } = await line.ink.boundingBox();
  expect(Math.abs(y + height - tip.y)).toBeLessThan(12);
  await line.drag([GOAL]);
  await line.lift();
  await expect(line.stat("Tries")).toHaveText("1");
});

test("a resting line is still there after a reload", async ({ page }) => {
  const line = await start(page, { relaxed: true });
  await line.draw([DOT, MIDDLE]);
  await expect(line.board).toHaveAttribute("data-phase", "resting");
  await page.reload();
  await expect(line.counter).toHaveText("1 shape left");
  await line.draw([MIDDLE, GOAL]);
  await expect(line.stat("Tries")).toHaveText("1");
});

test("a pen takes over from a wrist that landed first", async ({ page }) => {
  const line = await start(page);
  const { session } = await line.touchscreen();
  const [rest, from, to] = await line.onScreen([[260, 250], DOT, GOAL]);
  const touchPoints = [{ ...rest, id: 9, radiusX: 30, radiusY: 30 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  const pen = { pointerType: "pen", button: "left", buttons: 1, clickCount: 1 };
  await session.send("Input.dispatchMouseEvent", { ...pen, ...from, type: "mousePressed" });
  await session.send("Input.dispatchMouseEvent", { ...pen, ...to, type: "mouseMoved" });
  await session.send("Input.dispatchMouseEvent", {
    ...pen,
    ...to,
    type: "mouseReleased",
    buttons: 0,
  });
  await expect(line.stat("Tries")).toHaveText("1");
});

test("a flat finger over 100 px wide draws", async ({ page }) => {
  const line = await start(page);
  const { session } = await line.touchscreen();
  const [from, to] = await line.onScreen([DOT, GOAL]);
  for (const [type, at] of [
    ["touchStart", from],
    ["touchMove", to],
    ["touchEnd", to],
  ]) {
    const touchPoints = [{ ...at, id: 0, radiusX: 65, radiusY: 65 }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect(line.stat("Tries")).toHaveText("1");
});

test("a storage warning waits until the finger has lifted", async ({ page }) => {
  const line = await start(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const before = await line.board.boundingBox();
  await line.press([DOT, [290, 50]]);
  await expect(line.message).toContainText("That line touched red.");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await line.board.boundingBox()).toEqual(before);
  await line.lift();
  await expect(page.getByRole("alert")).toBeVisible();
});

test("leaving in the middle of a stroke is safe", async ({ page }) => {
  const line = await start(page);
  await line.press([DOT, MIDDLE]);
  await page.evaluate(() => (location.hash = "#/settings/one-line"));
  await expect(page.getByRole("switch", { name: /Relaxed/ })).toBeVisible();
  await line.lift();
  await page.goBack();
  await line.draw([DOT, GOAL]);
  await expect(line.result).toBeVisible();
});
