import { expect, expectAccessible, PHONE, test } from "../support/test.js";
import { Touchscreen } from "../support/touch.js";
import { fixture, PREFERENCES_KEY, SESSION_KEY, SudokuPage } from "./sudoku-page.js";

const THREES = [3, 42, 46, 70];

async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a mouse selects by dragging, with Ctrl or Shift and by a double click, and marks it all", async ({
  page,
}) => {
  const sudoku = await SudokuPage.openSample(page);
  const [from, to] = [await sudoku.centre(0), await sudoku.centre(20)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await sudoku.expectSelected([0, 10, 20]);
  await sudoku.cell(2).click({ modifiers: ["Shift"] });
  await sudoku.cell(10).click({ modifiers: ["ControlOrMeta"] });
  await sudoku.expectSelected([0, 2, 20]);

  const board = await page.getByRole("grid").boundingBox();
  for (const name of ["4", "Marks", "Corner", "2", "Colour", "1, red", "6, blue", "Undo"]) {
    await sudoku.button(name).click();
  }
  expect(await page.getByRole("grid").boundingBox()).toEqual(board);
  await expectAccessible(page);
  await sudoku.reload();
  await sudoku.button("Redo").click();
  await expect(sudoku.cell(20)).toHaveAccessibleName(
    "Row 3, column 3, notes 4, corner marks 2, coloured red and blue",
  );
  await sudoku.cell(3).dblclick();
  await sudoku.expectSelected(THREES);
});

test("keys alone select, mark in every layer, strike and highlight", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.cell(0).focus();
  await type(page, "Shift+ArrowRight Shift+Digit5 m 2 o 4 t 7 5");
  await sudoku.expectSelected([0, 1]);
  await expect(sudoku.cell(1)).toBeFocused();
  await expect(sudoku.cell(1)).toHaveAccessibleName(
    "Row 1, column 2, notes 5, corner marks 2, 5 in purple, coloured green",
  );
  await type(page, "ArrowDown ArrowLeft s 1");
  await expect(sudoku.cell(9)).toHaveAccessibleName("Row 2, column 1, notes 3, struck out 1");
  await type(page, "s w");
  await expect(sudoku.cell(9)).toHaveAccessibleName("Row 2, column 1, notes 3");
  await expect(sudoku.cell(18)).toHaveAccessibleName("Row 3, column 1, notes 1 3, highlighted");
  await type(page, "Control+a");
  await sudoku.expectSelected([...Array(81).keys()]);
  await type(page, "ArrowUp ArrowRight ArrowRight ArrowRight a");
  await sudoku.expectSelected(THREES);
});

test("SudokuPad's keys choose the layers, and every Ctrl+digit is kept from the browser", async ({
  page,
}) => {
  const sudoku = await SudokuPage.openSample(page);
  await sudoku.openFromMenu("Preferences");
  await page.getByRole("radio", { name: "SudokuPad" }).click();
  await expect(sudoku.button("Auto candidates: Shift+C")).toBeVisible();
  await page.goBack();
  const expectLayer = (name) => expect(sudoku.button(name)).toHaveAttribute("aria-pressed", "true");
  await sudoku.cell(1).click();
  await sudoku.button("Colour").click();
  for (const [key, layer] of [
    ["Space", "Digit"],
    ["x", "Corner"],
    ["c", "Notes"],
    ["v", "Colour"],
    ["z", "Digit"],
  ]) {
    await page.keyboard.press(key);
    await expectLayer(layer);
  }
  await page.keyboard.down("Shift");
  await expectLayer("Corner");
  await sudoku.button("7").click();
  await page.keyboard.up("Shift");
  await expectLayer("Digit");

  const unclaimed = await page.evaluateHandle(() => {
    const codes = [];
    addEventListener("keydown", (event) => event.defaultPrevented || codes.push(event.code));
    return codes;
  });
  for (let digit = 1; digit <= 9; digit++) {
    await type(page, `Control+Digit${digit} Control+Shift+Digit${digit}`);
  }
  await type(page, "Control+Digit0");
  expect((await unclaimed.jsonValue()).filter((code) => /Digit/.test(code))).toEqual(["Digit0"]);
  expect((await sudoku.saved()).markings).toEqual([
    ["0,1", { corners: [7], colours: [1, 2, 3, 4, 5, 6, 7, 8, 9] }],
  ]);
  await expect(sudoku.cell(1)).toHaveAccessibleName(/notes 1 2 3 4 5 6 7 8 9,/);
});

test("the keys of the board are refused as shortcuts", async ({ page }) => {
  const preferences = { keyPreset: "sudokupad" };
  const sudoku = await SudokuPage.openSample(page, { [PREFERENCES_KEY]: preferences });
  await sudoku.openFromMenu("Preferences");
  for (const [keys, name] of [
    ["Shift+Digit1", "Shift+1"],
    ["Space", "Space"],
    ["Control+Shift+Digit1", "Ctrl+Shift+1"],
  ]) {
    await sudoku.button("Hint: H").click();
    await page.keyboard.press(keys);
    await expect(page.getByRole("alert")).toHaveText(`${name} is needed to play the board.`);
  }
});

test("hidden conflicts show neither on the board nor in the count", async ({ page }) => {
  const sudoku = await SudokuPage.openSample(page, { [PREFERENCES_KEY]: { hideConflicts: true } });
  await sudoku.enter(0, "3");
  await expect(sudoku.cell(0)).toHaveAccessibleName("Row 1, column 1, 3");
  await expect(page.getByText("2 errors")).toBeHidden();
});

test("print has the marks, the colours and black box borders, and no highlights", async ({
  page,
}) => {
  const sudoku = await SudokuPage.open(page, { [SESSION_KEY]: fixture("session-marked") });
  await expect(page.locator(".lit")).toBeVisible();
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator(".box-lines")).toHaveCSS("stroke", "rgb(0, 0, 0)");
  await expect(sudoku.cell(1).locator(".corners")).toBeVisible();
  await expect(page.locator(".colour.paint-6")).toBeVisible();
  await expect(page.locator(".lit")).toBeHidden();
  await expect(page.locator(".selection")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger selects by dragging, by taps and by a long press, and marks it all", async ({
    page,
  }) => {
    const sudoku = await SudokuPage.openSample(page);
    const finger = await Touchscreen.of(page);
    await finger.stroke([await sudoku.centre(0), await sudoku.centre(2), await sudoku.centre(20)]);
    await sudoku.expectSelected([0, 1, 2, 11, 20]);
    for (const name of ["Marks", "Select"]) await sudoku.button(name).tap();
    for (const index of [1, 9]) await sudoku.cell(index).tap();
    await sudoku.expectSelected([0, 2, 9, 11, 20]);
    for (const name of ["Select", "Corner", "3", "Tint", "2, orange", "3", "Digit"]) {
      await sudoku.button(name).tap();
    }
    await expect(sudoku.cell(9)).toHaveAccessibleName(
      "Row 2, column 1, corner marks 3, 3 in orange",
    );
    await finger.down(await sudoku.centre(3));
    await sudoku.expectSelected(THREES);
    await finger.up();
    await sudoku.button("Colour").tap();
    await sudoku.button("5, teal").tap();
    await expect(sudoku.cell(70)).toHaveAccessibleName("Row 8, column 8, clue 3, coloured teal");
  });

  test("the smallest screen has the four layers, and the other tools in its menu", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const sudoku = await SudokuPage.openSample(page);
    await sudoku.button("Marks").tap();
    for (const name of ["Undo", "Digit", "Corner", "Notes", "Colour", "Marks", "Erase"]) {
      await expect(sudoku.button(name)).toBeInViewport({ ratio: 1 });
      const { width, height } = await sudoku.button(name).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await sudoku.button("Menu").tap();
    await sudoku.button("Pairs").tap();
    await expect(sudoku.cell(1)).toHaveAccessibleName(/highlighted/);
  });
});
