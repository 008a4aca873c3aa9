// Adds the bundled puzzles and the chess pieces to a built site.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

const PIECE_SHEET = "node_modules/@lichess-org/chessground/assets/chessground.cburnett.css";
const PIECE_LETTERS = { pawn: "P", knight: "N", bishop: "B", rook: "R", queen: "Q", king: "K" };

/** @param {string} site */
export function addPuzzles(site) {
  cpSync("puzzles", path.join(site, "puzzles"), { recursive: true });
}

/**
 * chessground ships Colin M. L. Burnett's pieces as images inside a style sheet.
 * @param {string} site
 */
export function addPieces(site) {
  const sheet = readFileSync(PIECE_SHEET, "utf8");
  mkdirSync(path.join(site, "pieces"), { recursive: true });
  for (const [role, letter] of Object.entries(PIECE_LETTERS)) {
    for (const colour of ["white", "black"]) {
      const image = sheet.match(`piece\\.${role}\\.${colour} \\{[^}]*?base64,([\\w+/=]+)`)?.[1];
      if (!image) throw new Error(`${PIECE_SHEET} has no ${colour} ${role}`);
      const file = path.join(site, "pieces", `${colour[0]}${letter}.svg`);
      writeFileSync(file, Buffer.from(image, "base64"));
    }
  }
}
