// Starts the page's program.

import init, { run_page } from "wasm-bindgen-glue";

import { connect, loadPart } from "./parts.js";
import { useLanguage } from "./words.js";

/**
 * @param {string} part What the first screen will need.
 * @param {[string, string]} words A locale and its messages.
 * @param {Promise<unknown>} parsed Settles once the page has a body.
 */
export async function startPage(part, words, parsed) {
  const main = init({ module_or_path: BUILD.wasm }).then(connect);
  // The app reports a part that fails to load, and offers to try again.
  const first = loadPart(part).catch(() => {});
  useLanguage(...words);
  await Promise.all([main, first, parsed]);
  run_page();
}
