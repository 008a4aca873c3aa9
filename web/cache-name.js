// Names that the page and the service worker agree on.

/**
 * Other apps, and other copies of this one, can share the origin.
 * @param {string} scope
 * @returns {string}
 */
export function cachePrefix(scope) {
  return `triptych ${new URL(scope).pathname} `;
}

/**
 * @param {string} scope
 * @param {string} build
 * @returns {string}
 */
export function cacheName(scope, build) {
  return cachePrefix(scope) + build;
}

/**
 * The packs belong to no build.
 * @param {string} scope
 * @returns {string}
 */
export function packCacheName(scope) {
  return `triptych-packs ${new URL(scope).pathname}`;
}
