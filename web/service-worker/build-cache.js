// Keeps this build's files in a cache of their own. Other tabs may still need an earlier build's.

import { cacheName, cachePrefix, packCacheName } from "../cache-name.js";
import { keptLanguage } from "../kept-language.js";
import { chooseLanguage } from "../locale.js";

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const ownCache = cacheName(scope, BUILD.id);

/** The wait before each further try of one file. */
const RETRY_MILLIS = [300, 1500];
/** More would hold up whatever the player asks for meanwhile. */
const DOWNLOADS_AT_ONCE = 4;

/** @returns {Promise<typeof BUILD.files>} What a browser has evicted, or never got. */
export async function missingFiles() {
  const cache = await caches.open(ownCache);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const codes = Object.keys(BUILD.languages);
  const { code } = chooseLanguage(codes, navigator.languages, await keptLanguage(scope));
  const wanted = [...BUILD.files, ...BUILD.languages[code]];
  return wanted.filter(({ url }) => !present.has(new URL(url, scope).href));
}

/**
 * The integrity check refuses a file of another build, as a half-finished upload would serve.
 * @param {Cache} cache
 * @param {(typeof BUILD.files)[number]} file
 */
async function download(cache, { url, integrity }) {
  for (let tries = 0; ; tries++) {
    try {
      const request = new Request(url, { integrity, cache: tries ? "reload" : "default" });
      return await cache.add(request);
    } catch (cause) {
      if (tries === RETRY_MILLIS.length) throw cause;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS[tries]));
    }
  }
}

async function downloadMissing() {
  const [cache, missing] = await Promise.all([caches.open(ownCache), missingFiles()]);
  const work = async () => {
    for (let file; (file = missing.pop());) await download(cache, file);
  };
  const outcomes = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** @type {Promise<void> | undefined} */
let filling;

/** Downloads what is missing, once however many tabs ask. What arrived before a failure stays. */
export function fillCache() {
  return (filling ??= downloadMissing().finally(() => (filling = undefined)));
}

/** They differ in each build, so they follow it at once. The page fetches any that fail here. */
export async function keepProgramPacks() {
  const cache = await caches.open(packCacheName(scope));
  const keep = async (/** @type {(typeof BUILD.files)[number]} */ file) =>
    (await cache.match(file.url)) ?? download(cache, file);
  await Promise.all(BUILD.programPacks.map(keep));
}

/**
 * This build's copy, or else one from the packs or from the build that an older tab is running.
 * @param {Request} request
 * @returns {Promise<Response | undefined>}
 */
export async function findCached(request) {
  const own = await caches.match(request, { cacheName: ownCache, ignoreVary: true });
  return own ?? caches.match(request, { ignoreSearch: true, ignoreVary: true });
}

/** Each tab holds a lock named after the cache of its build. */
export async function removeUnusedCaches() {
  const [{ held = [] }, names] = await Promise.all([navigator.locks.query(), caches.keys()]);
  // One of the others is that of the update.
  if (worker.registration.installing || worker.registration.waiting) return;
  const used = [ownCache, ...held.map(({ name }) => name)];
  const unused = names.filter((it) => it.startsWith(cachePrefix(scope)) && !used.includes(it));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
