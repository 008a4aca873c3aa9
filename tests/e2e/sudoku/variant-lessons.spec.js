import { expect, open, test } from "../support/test.js";
import { DrillPage } from "./coach-page.js";

const RULES = ".sudoku-rules";

test("a Killer technique has a lesson on its cages, and starts a Killer", async ({ page }) => {
  await open(page, "#/sudoku/techniques");
  const entry = page.getByRole("link", { name: "Rule of 45", exact: true });
  await expect(entry.locator(RULES)).toBeVisible({ timeout: 30_000 });
  await entry.click();
  await expect(page.locator(`.sudoku-figure ${RULES}`)).toBeVisible();
  await expect(page.getByText(/The digits of .* add up to 45/)).toBeVisible();
  await page.getByRole("button", { name: "Play a puzzle that needs this" }).click();
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName(/cage/i);
});

test("a Killer drill shows its cages, and a miss is explained by one", async ({ page }) => {
  const drill = await DrillPage.open(page, "cage-combinations");
  await expect(drill.cell(0)).toHaveAccessibleName(/cage/i);
  await expect(page.locator(RULES)).toBeVisible();
  await drill.button("Show me").click();
  await expect(drill.verdict).toContainText(/cage at r\dc\d/);
});
