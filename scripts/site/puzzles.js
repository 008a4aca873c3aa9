// Adds the bundled puzzles to a built site, as plain text. Sudoku's other banks are in the worker.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { writeHashed } from "./files.js";

/** @typedef {{ rating?: number, tags: string[] }} Puzzle */
/** @typedef {{ id: string, title: string, description: string, puzzles: Puzzle[] }} Collection */

const SUDOKU_DAILIES = "puzzles/sudoku/daily.txt";

/** A first board downloads one chunk. */
const CHUNK_SIZE = 100;

/** Only the daily deals from these. */
const DAILIES = ["daily-mix", "daily-weeks"];
/** The whole range of ratings. Of any other collection the core has only what a theme needs. */
const STARTERS = ["mate-in-one", "first-tactics", "club-tactics", "quiet-moves", "real-games-5"];

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** @param {Collection} collection */
function chunksOf({ id, puzzles }) {
  return Array.from({ length: Math.ceil(puzzles.length / CHUNK_SIZE) }, (_, number) => ({
    name: `${id}-${number}.json`,
    puzzles: puzzles.slice(number * CHUNK_SIZE, (number + 1) * CHUNK_SIZE),
  }));
}

/**
 * A collection's entry in the index that src/chess/library/bundled.rs reads.
 * @param {Collection} collection
 * @param {(name: string, text: string) => string} write Stores a chunk, and gives its path.
 */
export function indexEntry(collection, write) {
  const { id, title, description, puzzles } = collection;
  const chunks = chunksOf(collection).map(({ name, puzzles: chunk }) => {
    const ratings = chunk.map(({ rating }) => rating ?? 0);
    const tagged = chunk.flatMap(({ tags }) => tags);
    const tags = [...new Set(tagged)].sort();
    return {
      file: write(name, JSON.stringify(chunk)),
      minRating: Math.min(...ratings),
      maxRating: Math.max(...ratings),
      tags,
      counts: tags.map((tag) => tagged.filter((other) => other === tag).length),
    };
  });
  return { id, title, description, count: puzzles.length, chunkSize: CHUNK_SIZE, chunks };
}

/**
 * The names of the chunks that let the daily, Rated and every theme start without the pack.
 * @param {Collection[]} collections
 */
function coreChunks(collections) {
  const chunksIn = (/** @type {(id: string) => boolean} */ wanted) =>
    collections.filter(({ id }) => wanted(id)).flatMap(chunksOf);
  const core = chunksIn((id) => STARTERS.includes(id));
  const dealt = chunksIn((id) => !DAILIES.includes(id));
  for (;;) {
    const present = new Set(core.flatMap(({ puzzles }) => puzzles.flatMap(({ tags }) => tags)));
    const gains = dealt.map(
      ({ puzzles }) =>
        new Set(puzzles.flatMap(({ tags }) => tags.filter((tag) => !present.has(tag)))).size,
    );
    const most = Math.max(...gains);
    if (most === 0) break;
    core.push(dealt[gains.indexOf(most)]);
  }
  return [...core, ...chunksIn((id) => DAILIES.includes(id))].map(({ name }) => name);
}

/**
 * @param {string} site
 * @returns {{ index: string, first: string }} The addresses of the index and of its first chunk.
 */
function addChess(site) {
  /** @type {{ id: string }[]} */
  const listed = readJson("puzzles/chess-index.json");
  /** @type {Collection[]} */
  const collections = listed.map(({ id }) => readJson(`puzzles/chess/${id}.json`));
  const core = coreChunks(collections);
  const index = collections.map((collection) =>
    indexEntry(collection, (name, text) => {
      const folder = core.includes(name) ? "puzzles/chess" : "packs/chess-puzzles";
      mkdirSync(path.join(site, folder), { recursive: true });
      return path.posix.normalize(writeHashed(site, `${folder}/${name}`, text));
    }),
  );
  return {
    index: writeHashed(site, "puzzles/chess-index.json", JSON.stringify(index)),
    first: index[0].chunks[0].file,
  };
}

/**
 * Leaves out each level's proof, since a hint comes from the solver.
 * @param {string} site
 * @returns {string} The address of the first chapter.
 */
function addOneLine(site) {
  const folder = "puzzles/one-line";
  mkdirSync(path.join(site, folder), { recursive: true });
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  for (const name of names) {
    /** @type {object[]} */
    const levels = readJson(path.join(folder, name));
    const withoutProofs = levels.map((level) => ({ ...level, solutionPath: undefined }));
    writeFileSync(path.join(site, folder, name), JSON.stringify(withoutProofs));
  }
  return `${folder}/${names.sort()[0]}`;
}

/** @param {string} site */
export function addPuzzles(site) {
  cpSync(SUDOKU_DAILIES, path.join(site, SUDOKU_DAILIES));
  const chess = addChess(site);
  return {
    chessIndex: chess.index,
    firstPuzzles: { chess: chess.first, "one-line": addOneLine(site) },
  };
}
