// Writes the service worker, with the list of everything it precaches.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { getManifest } from "workbox-build";

import { bundle } from "./bundle.js";
import { integrity } from "./files.js";

/**
 * @param {string} site
 * @param {string} id
 */
export async function addServiceWorker(site, id) {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ["**/*"],
    globIgnores: ["service-worker.js"],
    // A file named after its content can come from the HTTP cache, and need not be fetched twice.
    dontCacheBustURLsMatching: /-[0-9a-f]{12}\.(js|wasm)$/,
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
  });
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  // The integrity check refuses a file of another build, as a half-finished upload would serve.
  const files = manifestEntries.map((entry) => ({
    ...entry,
    integrity: integrity(readFileSync(path.join(site, entry.url))),
  }));
  const development = Boolean(process.env.TRIPTYCH_DEVELOPMENT);
  const script = bundle("web/service-worker/main.js", { id, development, files });
  writeFileSync(path.join(site, "service-worker.js"), script);
}
