// Adds the program to a site: the page and the worker, with their scripts, each named after its content.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { bundle } from "./bundle.js";
import { writeHashed } from "./files.js";
import { addLanguages } from "./languages.js";

const READERS_PACK = "packs/file-readers";

/**
 * @param {string} site With the folder that split.js filled.
 * @returns {Pick<typeof BUILD, "script" | "wasm" | "worker" | "parts" | "languages">}
 */
export function addProgram(site) {
  const folder = path.resolve(site, "program");
  const read = (/** @type {string} */ file) => readFileSync(path.join(folder, file));

  const wasm = writeHashed(site, "app.wasm", read("main.wasm"));
  /** @type {import("./split.js").Piece[]} */
  const pieces = JSON.parse(read("pieces.json").toString());
  /** @type {Record<string, string[]>} */
  const parts = {};
  for (const piece of pieces) {
    const hashed = writeHashed(site, "part.wasm", read(piece.file));
    for (const part of piece.parts) (parts[part] ??= []).push(hashed);
  }

  const languages = addLanguages(site, wasm, parts);

  useLoader(folder, "web/parts.js");
  const source = bundle(
    "web/program.js",
    { wasm, parts },
    {
      format: "esm",
      alias: {
        "wasm-bindgen-glue": path.join(folder, "triptych.js"),
        "triptych-words": path.resolve("web/words.js"),
      },
      logOverride: { "duplicate-object-key": "silent" },
    },
  );
  const script = writeHashed(site, "app.js", source);
  const worker = addWorker(site, path.join(folder, "worker"));
  rmSync(folder, { recursive: true });
  return { script, wasm, parts, languages, worker };
}

/**
 * Puts a script of ours in the place of wasm-split's loader.
 * @param {string} folder
 * @param {string} script
 */
function useLoader(folder, script) {
  const loader = `export * from ${JSON.stringify(path.resolve(script))};`;
  writeFileSync(path.join(folder, "__wasm_split.js"), loader);
}

/**
 * Its readers of files are a pack, since no game needs them.
 * @param {string} site
 * @param {string} folder
 * @returns {string} The address of its script.
 */
function addWorker(site, folder) {
  const read = (/** @type {string} */ file) => readFileSync(path.join(folder, file));
  useLoader(folder, "web/worker-parts.js");
  mkdirSync(path.join(site, READERS_PACK), { recursive: true });
  const start = bundle(
    "web/worker.js",
    {
      wasm: writeHashed(site, "worker.wasm", read("main.wasm")),
      readers: writeHashed(site, `${READERS_PACK}/readers.wasm`, read("split_readers.wasm")),
    },
    {
      format: "esm",
      alias: { "wasm-bindgen-glue": path.join(folder, "worker.js") },
      logOverride: { "duplicate-object-key": "silent" },
    },
  );
  return writeHashed(site, "worker.js", start);
}
