// Loads the parts of the program on demand. It stands in for the loader that wasm-split writes,
// which knows nothing of merged or hashed files.

import { loadWords } from "./words.js";

/** @typedef {WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table }} Main */

/** @type {(main: Main) => void} */
export let connect;

/**
 * What the main wasm exports: the memory and the table that each part adds itself to.
 * @type {Promise<Main>}
 */
const main = new Promise((resolve) => (connect = resolve));

/**
 * Files that are loaded or on their way. Parts can share a file.
 * @type {Map<string, Promise<void>>}
 */
const files = new Map();

/** @param {Response} response */
async function instantiate(response) {
  // Streaming would fail on a host that does not send wasm with its proper type.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await WebAssembly.instantiate(module, { __wasm_split: await main });
}

/** @param {string} file */
function loadFile(file) {
  const load = async () => {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${file}`);
    await instantiate(response);
  };
  const loading = files.get(file) ?? load();
  files.set(file, loading);
  // Forgetting a failure lets the player try again.
  loading.catch(() => files.delete(file));
  return loading;
}

/** @param {string} part */
export function loadPart(part) {
  const pieces = BUILD.parts[part].map(loadFile);
  return Promise.all([...pieces, loadWords(part)]);
}

/**
 * What Rust calls for a part, with the place in the table of the function that awaits the outcome.
 * @param {string} part
 * @returns {(callback: number, data: number) => Promise<void>}
 */
const importFor = (part) => async (callback, data) => {
  const [{ status }] = await Promise.allSettled([loadPart(part)]);
  (await main).__indirect_function_table.get(callback)(data, status === "fulfilled");
};

export const __wasm_split_load_sudoku = importFor("sudoku");
export const __wasm_split_load_chess = importFor("chess");
export const __wasm_split_load_one_line = importFor("one-line");
export const __wasm_split_load_pages = importFor("pages");
export const __wasm_split_load_home = importFor("home");
