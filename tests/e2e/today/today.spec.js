import { LinePage } from "../one-line/line-page.js";
import { expect, expectAccessible, open, seed, test } from "../support/test.js";

class Today {
  constructor(page) {
    this.page = page;
    this.strip = page.getByRole("region", { name: "Today" });
  }

  /** Starts at `time` with a daily solved on each of `wins`, given as [game, local time]. */
  static async at(page, time, wins, route = "#/") {
    await page.clock.install({ time: new Date(time) });
    const dailies = wins.map(([game, when]) => ({
      game,
      day: when.slice(0, 10),
      wonAt: Date.parse(when),
      utcOffset: 60 * Number(when.slice(-6, -3)),
    }));
    await seed(page, { "triptych:daily": { version: 1, dailies } });
    await open(page, route);
    return new Today(page);
  }

  daily(game) {
    return this.page.getByRole("link", { name: `${game} daily` });
  }

  day(name) {
    return this.page.getByRole("radio", { name });
  }
}

test.use({ timezoneId: "Australia/Sydney" });

test("the strip follows the local date, and any game keeps the streak", async ({ page }) => {
  const today = await Today.at(page, "2026-12-03T08:00+11:00", [
    ["chess", "2026-12-02T09:00+11:00"],
    ["sudoku", "2026-12-03T07:00+11:00"],
  ]);
  await expect(today.strip).toContainText("Thursday 3 December");
  await expect(today.strip).toContainText("2-day streak, safe for today.");
  await expect(today.daily("Sudoku")).toContainText("Solved");
  await expect(today.daily("Chess")).toHaveAttribute("href", "#/chess/daily/2026-12-03");
  await expectAccessible(page);

  await page.clock.fastForward("17:00:00");
  await expect(today.strip).toContainText("2-day streak. Solve any one to keep it.");
  await expect(today.daily("Sudoku")).toContainText("Play");
});

test("a flight across the date line breaks no streak", async ({ page }) => {
  const wins = [["one-line", "2026-12-01T21:00-08:00"]];
  const today = await Today.at(page, "2026-12-03T09:00+11:00", wins);
  await expect(today.strip).toContainText("1-day streak.");
});

test("the calendar opens earlier days, and no later ones", async ({ page }) => {
  const wins = [["chess", "2026-11-12T09:00+11:00"]];
  const today = await Today.at(page, "2026-12-03T08:00+11:00", wins, "#/calendar");
  await expect(today.day("Friday 4 December")).toBeDisabled();
  await expect(page.getByRole("button", { name: "Next month" })).toBeDisabled();

  await page.getByRole("button", { name: "Previous month" }).click();
  await today.day("Thursday 12 November, Chess solved").check();
  await page.reload();
  await expect(today.daily("Chess")).toContainText("Solved");
  await expect(today.daily("One Line")).toHaveAttribute("href", "#/one-line/daily/2026-11-12");
  await expectAccessible(page);
});

test("a win extends the streak, and is shared with a link and no spoiler", async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const wins = [["chess", "2026-12-06T09:00+11:00"]];
  const today = await Today.at(page, "2026-12-07T08:00+11:00", wins);
  await today.daily("One Line").click();
  const line = new LinePage(page);
  await line.drawWithMouse(await line.revealLine());
  await line.button("Share").click();
  await expect(page.getByText("Copied to the clipboard.")).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text.split("\n")).toEqual([
    "Triptych daily: One Line, 7 December 2026",
    "Solved · solution shown · 2-day streak",
    `${baseURL}#/one-line/daily/2026-12-07`,
  ]);
  await page.goBack();
  await expect(today.daily("One Line")).toContainText("Solved");
});
