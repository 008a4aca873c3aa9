// Starts the page's program.

import init, { run_page } from "wasm-bindgen-glue";

import { loadPart } from "./parts.js";
import { connect } from "./pieces.js";
import { startLanguage } from "./words.js";

/**
 * @param {string} part What the first screen will need.
 * @param {typeof BUILD.languages} languages
 * @param {Promise<unknown>} parsed Settles once the page has a body.
 */
export async function startPage(part, languages, parsed) {
  const words = startLanguage(languages, document.documentElement.lang, part);
  const main = init({ module_or_path: BUILD.wasm }).then(connect);
  // The app reports a part that fails to load, and offers to try again.
  const first = loadPart(part).catch(() => {});
  await Promise.all([main, first, words, parsed]);
  run_page();
}
