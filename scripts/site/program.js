// Adds the program to a site: the page and the worker, with their scripts, each named after its content.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { bundle } from "./bundle.js";
import { writeHashed } from "./files.js";
import { addLanguages } from "./languages.js";

/**
 * The pack that holds each part of the worker.
 * @type {Record<string, string>}
 */
export const PROGRAM_PACKS = { readers: "packs/file-readers", drills: "packs/sudoku-drills" };

/**
 * @param {string} site With the folder that split.js filled.
 * @returns {Pick<typeof BUILD, "script" | "wasm" | "worker" | "parts" | "languages">}
 */
export function addProgram(site) {
  const folder = path.resolve(site, "program");
  const read = (/** @type {string} */ file) => readFileSync(path.join(folder, file));

  const wasm = writeHashed(site, "app.wasm", read("main.wasm"));
  const parts = addParts(site, folder);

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
 * @param {string} site
 * @param {string} folder
 * @returns {Record<string, string[]>} The addresses of each part's files.
 */
function addParts(site, folder) {
  /** @type {import("./split.js").Piece[]} */
  const pieces = JSON.parse(readFileSync(path.join(folder, "pieces.json"), "utf8"));
  /** @type {Record<string, string[]>} */
  const parts = {};
  for (const piece of pieces) {
    // A file that parts share stays in the core.
    const pack = PROGRAM_PACKS[piece.parts.join()] ?? "";
    mkdirSync(path.join(site, pack), { recursive: true });
    const content = readFileSync(path.join(folder, piece.file));
    const hashed = writeHashed(site, path.posix.join(pack, "part.wasm"), content);
    for (const part of piece.parts) (parts[part] ??= []).push(hashed);
  }
  return parts;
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
 * @param {string} site
 * @param {string} folder
 * @returns {string} The address of its script.
 */
function addWorker(site, folder) {
  const read = (/** @type {string} */ file) => readFileSync(path.join(folder, file));
  useLoader(folder, "web/worker-parts.js");
  const start = bundle(
    "web/worker.js",
    {
      wasm: writeHashed(site, "worker.wasm", read("main.wasm")),
      parts: addParts(site, folder),
    },
    {
      format: "esm",
      alias: { "wasm-bindgen-glue": path.join(folder, "worker.js") },
      logOverride: { "duplicate-object-key": "silent" },
    },
  );
  return writeHashed(site, "worker.js", start);
}
