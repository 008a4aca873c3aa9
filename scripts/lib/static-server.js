// A plain static host on this machine, for the browser tests and the benchmarks.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} Site
 * @property {string} url Ends in a slash.
 * @property {(file: string) => Promise<Buffer>} read Replace it to change what is served.
 * @property {() => Promise<void>} stop
 */

/**
 * @param {string} folder
 * @param {{ base?: string, headers?: Record<string, string> }} [options]
 * @returns {Promise<Site>}
 */
export async function serve(folder, { base = "/", headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", site.url);
      // A browser asks for this by itself on a page that names no icon, and logs a 404 as an error.
      if (pathname === "/favicon.ico") return void response.writeHead(204).end();
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const file = pathname.slice(base.length) || "index.html";
      const body = await site.read(file);
      const type = TYPES[path.extname(file)] ?? "text/plain";
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${port}${base}`,
    read: (file) => readFile(path.join(folder, file)),
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return site;
}
