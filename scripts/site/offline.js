// Writes the service worker, with the page and the list of every other file of the core.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { languageCodes } from "../lib/messages.js";
import { bundle } from "./bundle.js";
import { filesUnder, integrity } from "./files.js";
import { PROGRAM_PACKS } from "./program.js";

/**
 * @param {string} site
 * @param {string} id
 */
export function addServiceWorker(site, id) {
  const read = (/** @type {string} */ file) => readFileSync(path.join(site, file));
  // Hosts do not serve hidden files such as ".DS_Store", and only an offer to install shows screenshots.
  const all = filesUnder(site)
    .filter((file) => !/^(index\.html$|service-worker\.js$|screenshots\/)|(^|\/)\./.test(file))
    .map((url) => ({ url, integrity: integrity(read(url)) }));
  const under = (/** @type {string} */ folder) => all.filter(({ url }) => url.startsWith(folder));
  const files = all.filter(({ url }) => !/^(languages|packs)\//.test(url));
  const programPacks = Object.values(PROGRAM_PACKS).flatMap(under);
  const languages = Object.fromEntries(
    languageCodes().map((code) => [code, under(`languages/${code}/`)]),
  );
  const development = Boolean(process.env.TRIPTYCH_DEVELOPMENT);
  const page = read("index.html").toString();
  const script = bundle("web/service-worker/main.js", {
    id,
    development,
    files,
    programPacks,
    languages,
    page,
  });
  writeFileSync(path.join(site, "service-worker.js"), script);
}
