import { readFileSync } from "node:fs";

import { LinePage, solutionOf } from "../one-line/line-page.js";
import { expect, test } from "../support/test.js";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** The page draws a line's first point twice. */
function withoutRepeats(points) {
  return points.filter((point, index) => String(point) !== String(points[index - 1]));
}

for (const [month, monthName, monday] of [
  ["2025-06", "June", 2],
  ["2027-02", "February", 1],
]) {
  test(`the browser makes the same week of dailies as the native build, in ${month}`, async ({
    page,
  }) => {
    test.slow();
    // Made by the native build, and checked against it by the native tests.
    const fixture = `tests/fixtures/one-line/dailies-from-${month}-0${monday}.json`;
    const week = JSON.parse(readFileSync(fixture, "utf8"));
    await page.clock.setFixedTime(new Date("2027-03-01T12:00:00Z"));
    const line = new LinePage(page);
    for (const [weekday, level] of week.entries()) {
      await line.open(`#/one-line/daily/${month}-0${monday + weekday}`);
      const title = `${WEEKDAYS[weekday]} ${monday + weekday} ${monthName}`;
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      // The solver's line bends at every shape and wall, so it is the same only if they all are.
      expect(withoutRepeats(await line.revealLine())).toEqual(solutionOf(level));
    }
  });
}
