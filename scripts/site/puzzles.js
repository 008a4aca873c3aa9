// Adds the bundled puzzles to a built site, as plain text. Sudoku's other banks are in the worker.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { writeHashed } from "./files.js";

/** @typedef {{ rating?: number, tags: string[] }} Puzzle */
/** @typedef {{ id: string, title: string, description: string, puzzles: Puzzle[] }} Collection */

const SUDOKU_DAILIES = "puzzles/sudoku/daily.txt";

/** A first board downloads one chunk. */
const CHUNK_SIZE = 100;

/** The dailies, every theme and the whole range of ratings. Any other collection is in the pack. */
const CORE = [
  "club-tactics",
  "daily-mix",
  "daily-weeks",
  "defences",
  "first-tactics",
  "forks",
  "mate-in-one",
  "mating-patterns",
  "quiet-moves",
  "real-games-5",
];

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/**
 * A collection's entry in the index that src/chess/library/bundled.rs reads.
 * @param {Collection} collection
 * @param {(name: string, text: string) => string} write Stores a chunk, and gives its path.
 */
export function indexEntry({ id, title, description, puzzles }, write) {
  const chunks = Array.from({ length: Math.ceil(puzzles.length / CHUNK_SIZE) }, (_, number) => {
    const chunk = puzzles.slice(number * CHUNK_SIZE, (number + 1) * CHUNK_SIZE);
    const ratings = chunk.map(({ rating }) => rating ?? 0);
    const tagged = chunk.flatMap(({ tags }) => tags);
    const tags = [...new Set(tagged)].sort();
    return {
      file: write(`${id}-${number}.json`, JSON.stringify(chunk)),
      minRating: Math.min(...ratings),
      maxRating: Math.max(...ratings),
      tags,
      counts: tags.map((tag) => tagged.filter((other) => other === tag).length),
    };
  });
  return { id, title, description, count: puzzles.length, chunkSize: CHUNK_SIZE, chunks };
}

/**
 * @param {string} site
 * @returns {string} The address of the index.
 */
function addChess(site) {
  /** @type {{ id: string }[]} */
  const listed = readJson("puzzles/chess-index.json");
  const index = listed.map(({ id }) => {
    const folder = CORE.includes(id) ? "puzzles/chess" : "packs/chess-puzzles";
    mkdirSync(path.join(site, folder), { recursive: true });
    return indexEntry(readJson(`puzzles/chess/${id}.json`), (name, text) =>
      path.posix.normalize(writeHashed(site, `${folder}/${name}`, text)),
    );
  });
  return writeHashed(site, "puzzles/chess-index.json", JSON.stringify(index));
}

/**
 * Leaves out each level's proof, since a hint comes from the solver.
 * @param {string} site
 */
function addOneLine(site) {
  const folder = "puzzles/one-line";
  mkdirSync(path.join(site, folder), { recursive: true });
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
    /** @type {object[]} */
    const levels = readJson(path.join(folder, name));
    const withoutProofs = levels.map((level) => ({ ...level, solutionPath: undefined }));
    writeFileSync(path.join(site, folder, name), JSON.stringify(withoutProofs));
  }
}

/** @param {string} site */
export function addPuzzles(site) {
  cpSync(SUDOKU_DAILIES, path.join(site, SUDOKU_DAILIES));
  addOneLine(site);
  return { chessIndex: addChess(site) };
}
