// Starts the program, as the page or as a worker.

import init, { run_page, run_worker } from "wasm-bindgen-glue";

import { connect, loadPart } from "./parts.js";

const loadMain = () => init({ module_or_path: BUILD.wasm }).then(connect);

/**
 * @param {string | undefined} game Whose boards the first screen will need.
 * @param {Promise<unknown>} parsed Settles once the page has a body.
 */
export async function startPage(game, parsed) {
  // The app reports boards that fail to load, and offers to try again.
  await Promise.all([loadMain(), game && loadPart(game).catch(() => {}), parsed]);
  run_page();
}

export async function startWorker() {
  await Promise.all([loadMain(), loadPart("worker")]);
  await run_worker();
}
