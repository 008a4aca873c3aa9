// Serves the app without a network, and tells the page whether it truly can.

import {
  fillCache,
  findCached,
  keepProgramPacks,
  missingFiles,
  removeUnusedCaches,
  worker,
} from "./build-cache.js";

const { scope } = worker.registration;

/** The page travels inside this script, since some hosts rewrite HTML as they serve it. */
const ownPage = () =>
  new Response(BUILD.page, { headers: { "content-type": "text/html; charset=utf-8" } });

/**
 * With files missing, the host may no longer have this build, and its own page is the safer one.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const missing = await missingFiles().catch(() => BUILD.files);
  return missing.length > 0 || BUILD.development ? fetch(request).catch(ownPage) : ownPage();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  const cached = async () => (await findCached(request).catch(() => undefined)) ?? fetch(request);
  // In development the server always has the latest build, and the cache is for when it is down.
  return BUILD.development ? fetch(request, { cache: "no-cache" }).catch(cached) : cached();
}

/**
 * Checks the cache and repairs it.
 * @param {(state: string) => void} report
 */
async function check(report) {
  try {
    // The language can change while the cache is being filled.
    while ((await missingFiles()).length > 0) {
      report("preparing");
      await fillCache();
    }
    report("ready");
  } catch (cause) {
    const { name } = /** @type {Error} */ (cause);
    if (name === "QuotaExceededError") report("full");
    else report(name === "SecurityError" ? "refused" : "interrupted");
  }
}

/**
 * The page's downloads of packs, which come one after another for minutes. An update cannot take
 * over from a worker that is busy with them.
 */
const PACK_DOWNLOADS = {
  condition: { urlPattern: "packs/*", requestMode: "same-origin", requestDestination: "" },
  source: "network",
};

worker.addEventListener("install", (event) => {
  event.addRoutes?.(PACK_DOWNLOADS).catch(() => {});
  // An update arrives whole or not at all. A first install keeps what it got, and is repaired later.
  const isUpdate = Boolean(worker.registration.active);
  const filled = fillCache();
  event.waitUntil(isUpdate ? filled : filled.catch(() => {}));
  filled.then(keepProgramPacks).catch(() => {});
  if (BUILD.development) worker.skipWaiting();
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(removeUnusedCaches));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  // The page asks again at each check.
  if (event.data === "fill") event.waitUntil(fillCache().catch(() => {}));
  if (event.data === "check") {
    const checked = check((offline) => event.source?.postMessage({ offline }));
    event.waitUntil(checked.then(removeUnusedCaches));
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  event.respondWith(path === "" || path === "index.html" ? page(request) : file(request));
});
