// What must hold for every dialog that a button opens.

import { DOCUMENTS } from "../support/saves.js";
import { expect, expectAccessible, open, seed, test } from "../support/test.js";

/** A route, and then each button to press with the dialog that it opens. */
const WAYS_IN = [
  ["/settings", ["Reset Sudoku", "Reset Sudoku?"]],
  ["/sudoku", ["New game", "New game"]],
  ["/sudoku/games", ["Give up", "Give up this game?"]],
  ["/sudoku", ["Restart", "Restart this puzzle?"]],
  ["/sudoku", ["Menu", "Menu"]],
  ["/chess", ["Import", "Import puzzles"]],
  ["/chess/play", ["Puzzle list", "Puzzles"]],
  ["/chess/rated", ["Details and settings", "This puzzle"]],
  ["/one-line/1", ["Options", "Options"]],
  ["/one-line/editor", ["Name, save and share", "This level"], ["New level", "New level"]],
];

for (const colorScheme of ["light", "dark"]) {
  test(`each dialog is accessible in ${colorScheme}, and gives focus back`, async ({ page }) => {
    test.slow();
    const samples = DOCUMENTS.filter(({ key }) => /current-session|draft/.test(key));
    await seed(page, Object.fromEntries(samples.map(({ key, value }) => [key, value])));
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const [route, ...steps] of WAYS_IN) {
      await open(page, `#${route}`);
      const button = (name) => page.getByRole("button", { name, exact: true, disabled: false });
      for (const [name, title] of steps) {
        await button(name).focus();
        await page.keyboard.press("Enter");
        const dialog = page.getByRole("dialog", { name: title, exact: true });
        await expect(dialog.getByRole("heading", { name: title, exact: true })).toBeFocused();
        await expect(page.locator(".loading")).toHaveCount(0);
        await expectAccessible(page);
      }
      for (let left = await page.getByRole("dialog").count(); left > 0; left--) {
        await page.keyboard.press("Escape");
        await expect(page.getByRole("dialog")).toHaveCount(left - 1);
      }
      await expect(button(steps[0][0])).toBeFocused();
    }
  });
}
