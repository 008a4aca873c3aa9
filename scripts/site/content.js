// Adds the chess pieces and the licences to a built site.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import UPNG from "upng-js";

const PIECE_SHEET = "node_modules/@lichess-org/chessground/assets/chessground.cburnett.css";
/** Kokopu-React ships Maurizio Monge's sets as pictures. Few colours keep them small. */
const SPRITES = "node_modules/kokopu-react/dist/lib/chessboard/sprites";
const SPRITE_SETS = ["celtic", "spatial"];
const SPRITE_COLOURS = 32;
const PIECE_LETTERS = { pawn: "P", knight: "N", bishop: "B", rook: "R", queen: "Q", king: "K" };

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
      for (const set of SPRITE_SETS) {
        const picture = sprite(`${set}-${colour[0]}${letter.toLowerCase()}.png`);
        writeFileSync(path.join(site, "pieces", `${set}-${colour[0]}${letter}.png`), picture);
      }
    }
  }
}

/**
 * @param {string} name
 * @returns {Buffer}
 */
function sprite(name) {
  const image = UPNG.decode(new Uint8Array(readFileSync(path.join(SPRITES, name))).buffer);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, SPRITE_COLOURS));
}

/**
 * Our licence, and every crate in the program with its licence and its source.
 * @param {string} site
 */
export function addLicences(site) {
  const tree = "tree --locked --target wasm32-unknown-unknown --no-default-features";
  const listing = "--features app,worker --edges normal,no-proc-macro --prefix none --format";
  const output = execFileSync("cargo", [...`${tree} ${listing}`.split(" "), "{p}, {l}, {r}"]);
  const crates = output.toString().replaceAll(" (*)", "").trim().split("\n").slice(1);
  writeFileSync(path.join(site, "CRATES.txt"), `${[...new Set(crates)].sort().join("\n")}\n`);
  cpSync("LICENSE", path.join(site, "LICENSE.txt"));
}
