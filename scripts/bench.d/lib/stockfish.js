// Native Stockfish as a referee, apart from the code that it judges.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

import { findOnPath } from "../../lib/chromium.js";

/**
 * @param {number} centipawns
 * @returns {number} From -1 to 1.
 */
export function winningChances(centipawns) {
  return 2 / (1 + Math.exp(-0.00368 * centipawns)) - 1;
}

/**
 * The winning chances of the side to move in each position, from an empty hash table.
 * @param {string[]} positions Each a FEN, and perhaps `moves …`.
 * @param {number} nodes
 * @returns {Promise<number[]>}
 */
export async function judge(positions, nodes) {
  const engine = spawn(findOnPath(["stockfish"]) ?? "/usr/games/stockfish");
  /** @type {number[]} */
  const chances = [];
  const ask = () =>
    engine.stdin.write(
      `ucinewgame\nposition fen ${positions[chances.length]}\ngo nodes ${nodes}\n`,
    );
  let latest = 0;
  if (positions.length > 0) ask();
  else engine.stdin.end();
  for await (const line of createInterface({ input: engine.stdout })) {
    const [, kind, value] = line.match(/ score (cp|mate) (-?\d+)/) ?? [];
    if (kind) latest = kind === "cp" ? winningChances(Number(value)) : Number(value) > 0 ? 1 : -1;
    if (!line.startsWith("bestmove")) continue;
    if (chances.push(latest) < positions.length) ask();
    else engine.stdin.end();
  }
  if (chances.length < positions.length) throw new Error("Stockfish quit early");
  return chances;
}
