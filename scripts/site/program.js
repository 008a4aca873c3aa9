// Adds the program to a site: its wasm and its two scripts, each named after its content.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { bundle } from "./bundle.js";
import { writeHashed } from "./files.js";

/**
 * @param {string} site With the folder that split.js filled.
 * @returns {{ script: string, wasm: string, worker: string, parts: Record<string, string[]> }}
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
    const name = piece.parts.join() === "worker" ? "worker.wasm" : "part.wasm";
    const hashed = writeHashed(site, name, read(piece.file));
    for (const part of piece.parts) (parts[part] ??= []).push(hashed);
  }

  const loader = `export * from ${JSON.stringify(path.resolve("web/parts.js"))};`;
  writeFileSync(path.join(folder, "__wasm_split.js"), loader);
  const source = bundle(
    "web/program.js",
    { wasm, parts },
    {
      format: "esm",
      alias: { "wasm-bindgen-glue": path.join(folder, "triptych.js") },
      logOverride: { "duplicate-object-key": "silent" },
    },
  );
  const script = writeHashed(site, "app.js", source);
  // A rejected promise would not reach the page; a reported error does.
  const start = `import { startWorker } from "${script}"; startWorker().catch(reportError);`;
  rmSync(folder, { recursive: true });
  return { script, wasm, parts, worker: writeHashed(site, "worker.js", start) };
}
