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
