// Keeps one whole build in one cache, and serves the app from it.
//
// Workbox's shared precache would drop the old build's files as the new one activates, while other
// tabs may still need them. So each build has a cache of its own, removed once no tab is using it.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";

import { cacheName, cachePrefix } from "../cache-name.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const ownCache = cacheName(scope, BUILD.id);
const precache = new PrecacheController({ cacheName: ownCache });
precache.addToCacheList(BUILD.files);
const route = new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] });

/**
 * Our caches from before this build. A later one belongs to an update that is waiting.
 * @returns {Promise<string[]>}
 */
async function earlierCaches() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix(scope)));
  return ours.slice(0, Math.max(ours.indexOf(ownCache), 0));
}

/** Each tab holds a lock named after the cache of its build. */
async function removeUnusedCaches() {
  const { held = [] } = await navigator.locks.query();
  const unused = (await earlierCaches()).filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function fromCaches(event) {
  const { request } = event;
  const url = new URL(request.url);
  const params = route.match({ url, request, event, sameOrigin: true });
  if (params) return route.handler.handle({ url, request, event, params });
  for (const name of await earlierCaches()) {
    // Workbox adds a revision to each address as a query.
    const cached = await caches.match(request, { cacheName: name, ignoreSearch: true });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => {
  // One failed file fails the install, and the browser keeps the old worker and its whole build.
  precache.install(event);
  if (BUILD.development) worker.skipWaiting();
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(removeUnusedCaches));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "tidy") event.waitUntil(removeUnusedCaches());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  // In development the server always has the latest build, and the cache is for when it is down.
  event.respondWith(
    BUILD.development
      ? fetch(request, { cache: "no-cache" }).catch(() => fromCaches(event))
      : fromCaches(event),
  );
});
