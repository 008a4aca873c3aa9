import { readFileSync } from "node:fs";

import { LinePage, solutionOf } from "../one-line/line-page.js";
import { expect, test } from "../support/test.js";

// Made by the native build, and checked against it by the native tests.
const FIXTURE = "tests/fixtures/one-line/dailies-from-2025-06-02.json";
const week = JSON.parse(readFileSync(FIXTURE, "utf8"));
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** The page draws a line's first point twice. */
function withoutRepeats(points) {
  return points.filter((point, index) => String(point) !== String(points[index - 1]));
}

test("the browser makes the same week of dailies as the native build", async ({ page }) => {
  test.slow();
  const line = new LinePage(page);
  for (const [weekday, level] of week.entries()) {
    const date = `2025-06-0${2 + weekday}`;
    await line.open(`#/one-line/daily/${date}`);
    const title = `${WEEKDAYS[weekday]} ${2 + weekday} June`;
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    // The solver's line bends at every shape and wall, so it is the same only if they all are.
    expect(withoutRepeats(await line.revealLine())).toEqual(solutionOf(level));
  }
});
