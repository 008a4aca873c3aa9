// Adds the program to a site: the page and the worker, with their scripts, each named after its content.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { bundle } from "./bundle.js";
import { writeHashed } from "./files.js";
import { addLanguages } from "./languages.js";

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

  const loader = `export * from ${JSON.stringify(path.resolve("web/parts.js"))};`;
  writeFileSync(path.join(folder, "__wasm_split.js"), loader);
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
  const start = bundle(
    "web/worker.js",
    { wasm: writeHashed(site, "worker.wasm", read("worker.wasm")) },
    { format: "esm", alias: { "wasm-bindgen-glue": path.join(folder, "worker.js") } },
  );
  rmSync(folder, { recursive: true });
  return { script, wasm, parts, languages, worker: writeHashed(site, "worker.js", start) };
}
