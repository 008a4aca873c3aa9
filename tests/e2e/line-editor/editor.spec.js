import { expect, expectAccessible, open, PHONE, seed, stored, test } from "../support/test.js";
import { Touchscreen } from "../support/touch.js";
import { level, LevelEditor, SharedLevel } from "./pages.js";

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

test("a level built by touch is proven, shared, and won in a fresh profile", async ({
  page,
  freshProfile,
}) => {
  const editor = await LevelEditor.open(page);
  await editor.touch([50, 50]);
  await editor.touch([50, 350]);
  await editor.press("Shape");
  await editor.touch([250, 300]);
  await editor.expectVerdict("Solvable");

  await editor.press("Red");
  await editor.touch([-5, 190], [150, 200], [305, 210]);
  await editor.expectVerdict(/Unsolvable.*This dot is walled in/);
  await expectAccessible(page);
  await editor.touch([310, 200], [260, 200], [210, 200]);
  await editor.expectVerdict("Solvable");
  await editor.press("Show the line");
  await expect(page.locator(".editor-line")).toBeVisible();

  await editor.openMenu();
  await editor.rename("<b>Round the wall</b>");
  await expectAccessible(page);
  const friend = await SharedLevel.open(await freshProfile(), await editor.shareLink());
  await expect(friend.page.getByRole("heading", { level: 1 })).toHaveText("<b>Round the wall</b>");
  await friend.drag([50, 50], [250, 100], [250, 300], [50, 350]);
  await expect(friend.result).toBeVisible();
  expect(await stored(friend.page, "one-line-progress")).toBeNull();
});

test("a gap too tight for a finger is ringed, and the play-test warns of it", async ({ page }) => {
  const wall = (id, left, right) => {
    const vertices = [left, right, right, left].map((x, at) => ({ x, y: at < 2 ? 190 : 210 }));
    return { id, type: "red-area", position: vertices[0], vertices };
  };
  const elements = [...level().elements, wall(3, 0, 99), wall(4, 101, 300)];
  await seed(page, { "triptych:one-line:draft": { version: 1, level: level({ elements }) } });
  const editor = await LevelEditor.open(page);
  await editor.expectVerdict(/Too tight.*a finger needs more room/);
  const [gap] = await editor.onScreen([[100, 200]]);
  const { x, y, width, height } = await page.locator(".editor-pinch").boundingBox();
  expect(Math.hypot(x + width / 2 - gap.x, y + height / 2 - gap.y)).toBeLessThan(width / 2);
  await expectAccessible(page);
  await editor.playTest();
  await expect(page.getByRole("alert")).toContainText("too tight for a finger");
});

test("the handles of a wall across the whole board stay on screen", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const editor = await LevelEditor.open(page);
  await editor.press("Red");
  await editor.touch([-5, 190], [150, 200], [305, 210]);
  await expect(page.locator(".editor-handle")).toHaveCount(4);
  const { x, width } = await page.locator(".editor-marks").boundingBox();
  expect([x >= 0, x + width <= 390]).toEqual([true, true]);
});

test("every tool fits on the smallest phone held sideways", async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  const editor = await LevelEditor.open(page);
  await editor.press("Shape");
  for (const name of ["Play", "Draw"]) {
    await expect(page.getByRole("button", { name, exact: true })).toBeInViewport({ ratio: 1 });
  }
});

test("a play-test comes back to the same draft and history, and a reload keeps the draft", async ({
  page,
}) => {
  const editor = await LevelEditor.open(page);
  await editor.touch([50, 50]);
  await editor.touch([250, 350]);
  await editor.playTest();
  await editor.touch([50, 50], [150, 200], [250, 350]);
  await editor.result.getByRole("link", { name: "Edit" }).click();
  await editor.press("Undo");
  await page.reload();
  await expect(page.locator(".line-dot")).toHaveCount(1);
  expect(await stored(page, "one-line-progress")).toBeNull();
});

test("an outline is drawn, and its corners are added, dragged and removed", async ({ page }) => {
  const editor = await LevelEditor.open(page);
  const corners = async () =>
    (await editor.draft()).elements[0].vertices.map(({ x, y }) => `${x},${y}`).join(" ");
  await editor.press("Shape");
  await editor.press("Draw");
  for (const point of [
    [52, 49],
    [248, 52],
    [151, 248],
    [54, 54],
  ])
    await editor.touch(point);
  await editor.press("Final");
  await editor.touch([200, 150], [230, 180], [251, 202]);
  await expect.poll(corners).toBe("50,50 250,50 250,200 150,250");
  await editor.touch([50, 50], [200, 100], [290, 150]);
  await editor.expectVerdict("This outline crosses itself.");
  await editor.press("Remove");
  await editor.expectVerdict("Solvable");
  expect(await corners()).toBe("250,50 250,200 150,250");
  expect((await editor.draft()).elements[0].final).toBe(true);
});

test("a pinch zooms and a cancelled touch adds nothing", async ({ page }) => {
  const editor = await LevelEditor.open(page);
  const fingers = await Touchscreen.of(page);
  const [left, right, farRight] = await editor.onScreen([
    [120, 200],
    [180, 200],
    [260, 200],
  ]);
  await fingers.down(left);
  await fingers.cancel();
  await fingers.down(left, 0);
  await fingers.down(right, 1);
  await fingers.move(farRight, 1);
  await fingers.up(1);
  await fingers.up(0);
  await expect(page.getByRole("button", { name: "Zoom" })).toHaveAttribute("aria-pressed", "true");
  await editor.touch([150, 200]);
  await expect(page.locator(".line-dot")).toHaveCount(1);
  expect((await editor.draft()).elements[0].position).toEqual({ x: 150, y: 200 });
});

test("a level can be made by keyboard alone", async ({ page }) => {
  const editor = await LevelEditor.open(page);
  for (const key of ["ArrowUp", "Space", "3", "Space", "ArrowLeft", "d", "f"]) {
    await page.keyboard.press(key);
  }
  await expect(page.locator("[data-announcer]")).toContainText("Final shape, 200 across, 190 down");
  await editor.expectVerdict("Solvable");
});

test("starting from an unlocked level asks before it replaces unsaved work", async ({ page }) => {
  const editor = await LevelEditor.open(page);
  await editor.touch([50, 50]);
  await editor.openMenu();
  await editor.press("New level");
  const source = page.locator(".editor-source");
  await expect(source).toHaveCount(1);
  const name = await source.textContent();
  await source.click();
  await editor.press("Save it first");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  expect((await stored(page, "triptych:one-line:levels")).levels).toHaveLength(1);
});

test("Save asks before it replaces a level of another name, and Save as new keeps both", async ({
  page,
}) => {
  const editor = await LevelEditor.open(page);
  const saved = async () =>
    (await stored(page, "triptych:one-line:levels"))?.levels.map((entry) => entry.level.name);
  await editor.touch([50, 50]);
  await editor.openMenu();
  await editor.press("Save in My levels");
  await expect(page.getByText("Save replaces “Untitled” in My levels.")).toBeVisible();
  await editor.rename("Second");

  const question = page.getByRole("dialog", { name: "Replace “Untitled”?" });
  await editor.press("Save");
  await expect(question).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(question).toBeHidden();
  await editor.press("Save");
  await question.getByRole("button", { name: "Save as new" }).click();
  await expect.poll(saved).toEqual(["Second", "Untitled"]);
});

test("a second tab takes up the draft and does not overwrite it", async ({ page, context }) => {
  const first = await LevelEditor.open(page);
  const second = await LevelEditor.open(await context.newPage());
  await second.touch([50, 50]);
  await page.bringToFront();
  await expect(page.locator(".line-dot")).toHaveCount(1);
  await first.press("Dot");
  await first.touch([250, 350]);
  await expect(second.page.locator(".line-dot")).toHaveCount(2);
});

test("a generated level can be copied into the editor", async ({ page }) => {
  await open(page, "#/one-line/endless/1");
  const editor = new LevelEditor(page);
  await editor.press("Options");
  await editor.press("Edit a copy");
  await editor.expectVerdict("Solvable");
});

test("a board with only red is not called solvable", async ({ page }) => {
  const editor = await LevelEditor.open(page);
  await editor.press("Red");
  await editor.touch([150, 200]);
  await editor.expectVerdict("No goal yet");
  await expect(page.getByRole("status", { name: "Verdict" })).not.toContainText("Solvable");
});

test("a tap on a tool just after a quick drag is not lost", async ({ page }) => {
  const editor = await LevelEditor.open(page);
  const tool = page.getByRole("button", { name: "Shape", exact: true });
  const { x, y, width, height } = await tool.boundingBox();
  const flick = await editor.onScreen([350, 290, 230, 170, 110, 50].map((y) => [150, y]));
  const finger = await Touchscreen.of(page);
  await finger.flickThenTap(flick, { x: x + width / 2, y: y + height / 2 });
  await expect(tool).toHaveAttribute("aria-pressed", "true");
});

test("a level with every rule is built by touch, and shared as the second format", async ({
  page,
  freshProfile,
}) => {
  const editor = await LevelEditor.open(page);
  await editor.press("Rules");
  await editor.touch([50, 50]);
  await editor.touch([50, 350]);
  await editor.press("Key");
  await editor.touch([250, 50]);
  await editor.press("One-way");
  await editor.touch([300, 120], [150, 120], [0, 120]);
  await editor.expectVerdict(/Unsolvable/);
  await editor.touch([150, 120]);
  await editor.expectVerdict("Solvable");
  await editor.press("Gate");
  await editor.touch([-5, 170], [150, 180], [305, 190]);
  await editor.press("Rules");
  await editor.press("Twice");
  await editor.touch([200, 280]);
  await editor.expectVerdict("Solvable");
  await expectAccessible(page);

  await editor.openMenu();
  const link = await editor.shareLink();
  expect(link).toContain("/shared/2.");
  const friend = await SharedLevel.open(await freshProfile(), link);
  await friend.drag([50, 50], [250, 50], [200, 350], [200, 280], [50, 350]);
  await expect(friend.result).toBeVisible();
});
