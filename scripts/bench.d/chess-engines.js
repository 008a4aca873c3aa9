// How strong and how fast UCI engines are, on hard Lichess puzzles. It needs the corpus.
// Usage: node scripts/bench.d/chess-engines.js [PROGRAM...]

import { readFileSync } from "node:fs";

import { BROWSER_BUILD, NATIVE, search } from "./lib/stockfish.js";

const PUZZLES = 100;
const LEAST_RATING = 2400;
const NODES = 30_000;

const puzzles = readFileSync("../shared/corpus/chess/lichess-csv/fexd.csv", "utf8")
  .split("\n")
  .map((row) => row.split(","))
  .filter(([, , , rating]) => Number(rating) >= LEAST_RATING)
  .slice(0, PUZZLES)
  .map(([, fen, moves]) => ({ fen, moves: moves.split(" ") }));
const positions = puzzles.map(({ fen, moves }) => `${fen} moves ${moves[0]}`);

const programs = process.argv.slice(2);
for (const program of programs.length > 0 ? programs : [BROWSER_BUILD, NATIVE]) {
  const start = performance.now();
  const results = await search(positions, NODES, program);
  const seconds = (performance.now() - start) / 1000;
  const solved = results.filter(({ best }, index) => best === puzzles[index].moves[1]);
  console.log(`${program}: ${solved.length} of ${puzzles.length} in ${seconds.toFixed(1)} s`);
}
