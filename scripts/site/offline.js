// Writes the service worker, with the page and the list of every other file of the core.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { languageCodes } from "../lib/messages.js";
import { bundle } from "./bundle.js";
import { filesUnder, integrity } from "./files.js";

/**
 * @param {string} site
 * @param {string} id
 */
export function addServiceWorker(site, id) {
  const read = (/** @type {string} */ file) => readFileSync(path.join(site, file));
  // Packs come later, only an offer to install shows the screenshots, and
  // hosts do not serve hidden files such as ".DS_Store".
  const all = filesUnder(site)
    .filter(
      (file) => !/^(index\.html$|service-worker\.js$|packs\/|screenshots\/)|(^|\/)\./.test(file),
    )
    .map((url) => ({ url, integrity: integrity(read(url)) }));
  const under = (/** @type {string} */ folder) => all.filter(({ url }) => url.startsWith(folder));
  const files = all.filter(({ url }) => !url.startsWith("languages/"));
  const languages = Object.fromEntries(
    languageCodes().map((code) => [code, under(`languages/${code}/`)]),
  );
  const development = Boolean(process.env.TRIPTYCH_DEVELOPMENT);
  const page = read("index.html").toString();
  const script = bundle("web/service-worker/main.js", { id, development, files, languages, page });
  writeFileSync(path.join(site, "service-worker.js"), script);
}
