// Adds the bundled puzzles to a built site, without what the app does not need to download.
// Sudoku's banks are compiled into the worker.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

/** @typedef {Record<string, unknown>} Fields */

/** As `PACKED` in src/jobs/content.rs, which says when to change it. */
const PACKED = "packed-1";

/**
 * A board as 64 letters, with a 1 for each empty square.
 * @param {string} fen
 */
const squaresOf = (fen) =>
  fen
    .split(" ")[0]
    .replaceAll("/", "")
    .replace(/\d/g, (gap) => "1".repeat(Number(gap)));

/**
 * Turns a list of puzzles into a list for each field and a text for each square, since like values
 * compress better together. The ids, which are hashes of the positions, would not compress at all.
 * src/chess/library/shelf/bundled.rs undoes it.
 * @param {{ puzzles: (Fields & { fen: string })[] }} collection
 */
function packCollection({ puzzles, ...about }) {
  const boards = puzzles.map(({ fen }) => squaresOf(fen));
  const squares = Array.from({ length: 64 }, (_, at) => boards.map((board) => board[at]).join(""));
  /** @type {Fields[]} */
  const rows = puzzles.map((puzzle) => ({ ...puzzle, fen: puzzle.fen.replace(/^\S+/, "") }));
  const fields = [...new Set(rows.flatMap(Object.keys))].filter((field) => field !== "id");
  const columns = fields.map((field) => [field, rows.map((row) => row[field])]);
  return { ...about, squares, puzzles: Object.fromEntries(columns) };
}

/**
 * Leaves out each level's proof, since a hint comes from the solver.
 * @param {Fields[]} levels
 */
const withoutProofs = (levels) => levels.map((level) => ({ ...level, solutionPath: undefined }));

/** @param {string} site */
export function addPuzzles(site) {
  for (const [game, pack] of Object.entries({ chess: packCollection, "one-line": withoutProofs })) {
    const folder = path.join("puzzles", game);
    const target = path.join(site, game === "chess" ? PACKED : "", folder);
    mkdirSync(target, { recursive: true });
    for (const name of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
      const packed = pack(JSON.parse(readFileSync(path.join(folder, name), "utf8")));
      writeFileSync(path.join(target, name), JSON.stringify(packed));
    }
  }
  cpSync("puzzles/chess-index.json", path.join(site, PACKED, "puzzles/chess-index.json"));
}
