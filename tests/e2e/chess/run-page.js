// The screen of Storm, Streak and Cycles.

import { expect } from "../support/test.js";
import { ChessPage, RULINGS } from "./chess-page.js";

/** The same fork, d5c7 and then c7a8, at forty ratings. */
export const FORKS = {
  ...RULINGS,
  puzzles: Array.from({ length: 40 }, (_, n) => ({
    ...RULINGS.puzzles[0],
    id: `p${n}`,
    variants: [],
    rating: 500 + 30 * n,
  })),
};

export class RunPage extends ChessPage {
  constructor(page) {
    super(page);
    this.clock = page.getByRole("timer");
    this.card = page.locator(".result-card");
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  /** The links to puzzles under a heading of the results. */
  tiles(heading) {
    return this.page.locator("section", { hasText: heading }).getByRole("link");
  }

  async solveFork() {
    await this.expectPiece("d5", "white knight");
    await this.play("d5c7", "c7a8");
  }

  async missFork() {
    await this.expectPiece("d5", "white knight");
    await this.play("e2e4");
  }

  /** Types out the solution of the puzzle on the board. It needs `recordEvents`. */
  async typeSolution() {
    await this.expectTurn();
    const solved = (await this.events("complete")).length;
    const { puzzle } = (await this.events("load")).at(-1);
    for (const move of puzzle.solution.filter((_, index) => index % 2 === 0)) {
      await this.page.keyboard.type(`${move}\n`);
    }
    await expect.poll(async () => (await this.events("complete")).length).toBe(solved + 1);
  }

  async endRun() {
    await this.press("End run");
    await this.page.getByRole("dialog").getByRole("button", { name: "End run" }).click();
  }
}
