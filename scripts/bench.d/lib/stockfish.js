// Stockfish as a referee, apart from the code that it judges.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

import { findOnPath } from "../../lib/chromium.js";

export const NATIVE = findOnPath(["stockfish"]) ?? "/usr/games/stockfish";
export const BROWSER_BUILD = "scripts/bench.d/lib/browser-stockfish.js";

/**
 * @param {number} centipawns
 * @returns {number} From -1 to 1.
 */
export function winningChances(centipawns) {
  return 2 / (1 + Math.exp(-0.00368 * centipawns)) - 1;
}

/**
 * Searches each position from an empty hash table.
 * @param {string[]} positions Each a FEN, and perhaps `moves …`.
 * @param {number} nodes
 * @param {string} [program]
 * @returns {Promise<{ chances: number, best: string }[]>} The chances are the side to move's.
 */
export async function search(positions, nodes, program = NATIVE) {
  const engine = spawn(program);
  /** @type {{ chances: number, best: string }[]} */
  const results = [];
  const ask = () =>
    results.length < positions.length
      ? engine.stdin.write(
          `ucinewgame\nposition fen ${positions[results.length]}\ngo nodes ${nodes}\n`,
        )
      : engine.stdin.end();
  let chances = 0;
  ask();
  for await (const line of createInterface({ input: engine.stdout })) {
    const [, kind, value] = line.match(/ score (cp|mate) (-?\d+)/) ?? [];
    if (kind) chances = kind === "cp" ? winningChances(Number(value)) : Number(value) > 0 ? 1 : -1;
    if (!line.startsWith("bestmove")) continue;
    results.push({ chances, best: line.split(" ")[1] });
    ask();
  }
  if (results.length < positions.length) throw new Error(`${program} quit early`);
  return results;
}
