// The parts of the page, which load on demand.

import { importFor, loadFile } from "./pieces.js";
import { loadWords } from "./words.js";

/** @param {string} part */
export function loadPart(part) {
  const pieces = BUILD.parts[part].map(loadFile);
  return Promise.all([...pieces, loadWords(part)]);
}

export const __wasm_split_load_sudoku = importFor(() => loadPart("sudoku"));
export const __wasm_split_load_chess = importFor(() => loadPart("chess"));
export const __wasm_split_load_one_line = importFor(() => loadPart("one-line"));
export const __wasm_split_load_pages = importFor(() => loadPart("pages"));
export const __wasm_split_load_home = importFor(() => loadPart("home"));
