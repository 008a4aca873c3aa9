/** Filled in by scripts/site/offline.js. */
declare const BUILD: {
  id: string;
  development: boolean;
  files: import("workbox-precaching").PrecacheEntry[];
};
