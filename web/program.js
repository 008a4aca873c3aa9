// Starts the page's program.

import init, { run_page } from "wasm-bindgen-glue";

import { connect, loadPart, loadWords } from "./parts.js";
import { useLanguage } from "./words.js";

/**
 * @param {string} part What the first screen will need.
 * @param {import("./words.js").Language} language
 * @param {Promise<unknown>} parsed Settles once the page has a body.
 */
export async function startPage(part, language, parsed) {
  useLanguage(language);
  const main = init({ module_or_path: BUILD.wasm }).then(connect);
  // The app reports a part that fails to load, and offers to try again.
  const first = loadPart(part).catch(() => {});
  await Promise.all([main, first, loadWords(part), parsed]);
  run_page();
}
