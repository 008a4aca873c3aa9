// Bundles a script of web/.

import { buildSync } from "esbuild";

/**
 * @param {string} entry
 * @param {object} build What the script sees as `BUILD`.
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {string}
 */
export function bundle(entry, build, options) {
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    define: { BUILD: JSON.stringify(build), "process.env.NODE_ENV": '"production"' },
  });
  return outputFiles[0].text.trim();
}
