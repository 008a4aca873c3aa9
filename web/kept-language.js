// The one language whose words are kept offline. The page notes it in a cache that belongs to no
// build, where the service worker of an update can read it.

const ENTRY = "language";

/** @param {string} scope */
const cacheOf = (scope) => `triptych-language ${new URL(scope).pathname}`;

/**
 * @param {string} scope
 * @param {string} code
 */
export async function keepLanguage(scope, code) {
  await (await caches.open(cacheOf(scope))).put(ENTRY, new Response(code));
}

/**
 * @param {string} scope
 * @returns {Promise<string | undefined>}
 */
export async function keptLanguage(scope) {
  return (await caches.match(ENTRY, { cacheName: cacheOf(scope) }))?.text();
}
