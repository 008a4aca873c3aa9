import { LinePage, bundledLevel, solutionOf } from "../one-line/line-page.js";
import { PHONE, expect, test } from "../support/test.js";

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

test("a finger wins each side chapter's first and last level on the smallest phone", async ({
  page,
}) => {
  test.slow();
  const line = new LinePage(page);
  await line.finishAll();
  for (let first = 121; first < 204; first += 12) {
    for (const level of [first, first + 11].map(bundledLevel)) {
      await line.open(`#/one-line/${level.id}`);
      await expect(page.getByRole("heading", { level: 1 })).toContainText(level.name);
      await line.draw(solutionOf(level));
      await expect(line.result).toBeVisible();
    }
  }
});
