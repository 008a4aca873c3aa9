// Adds Stockfish to a built site, as a pack.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { shortHash } from "./files.js";

/** The build with one thread, which needs no special headers, and the small network. */
const BUILD_FILES = "node_modules/stockfish/bin/stockfish-19-lite-single";

/** Streaming fails on a host that does not know the type of ".wasm", and would fail silently. */
const PRELUDE = `WebAssembly.instantiateStreaming = async (response, imports) =>
  WebAssembly.instantiate(await response.arrayBuffer(), imports);
onunhandledrejection = ({ reason }) => reportError(reason);
`;

/**
 * The script finds its program by its own name, so the two share one hash.
 * @param {string} site
 */
export function addStockfish(site) {
  const script = PRELUDE + readFileSync(`${BUILD_FILES}.js`, "utf8");
  const program = readFileSync(`${BUILD_FILES}.wasm`);
  const folder = path.join(site, "packs", "chess-engine");
  const name = path.join(folder, `stockfish-${shortHash(script + shortHash(program))}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${name}.js`, script);
  writeFileSync(`${name}.wasm`, program);
}
