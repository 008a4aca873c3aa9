// Adds the files of a split program to its main wasm. It stands in for the loader that wasm-split
// writes, which knows nothing of merged or hashed files.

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
export function loadFile(file) {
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

/**
 * What Rust calls for a part, with the place in the table of the function that awaits the outcome.
 * @param {() => Promise<unknown>} load
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const importFor = (load) => async (callback, data) => {
  const [{ status }] = await Promise.allSettled([load()]);
  (await main).__indirect_function_table.get(callback)(data, status === "fulfilled");
};
