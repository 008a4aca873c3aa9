// Minifies the scripts of the page and the worker, and names them and the wasm after their content.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { buildSync, transformSync } from "esbuild";

import { takeFile, writeHashed } from "./files.js";

/** In the splitter's loader: a file of one part, or the parts that share a file and that file. */
const PART_FILE = /(?:\/\* ([\w, ]+) \*\/[^"]*)?"\.\/((?:split_(\w+)|chunk_\d+)\.wasm)"/g;

/**
 * Moves each part's files into the site, and points the loader at their new names.
 * @param {string} site
 * @param {string} page The folder that page.js filled.
 * @returns {Record<string, string[]>} The files of each part, by its name in routes.
 */
function addParts(site, page) {
  /** @type {Record<string, string[]>} */
  const parts = {};
  const loader = path.join(page, "__wasm_split.js");
  const script = readFileSync(loader, "utf8")
    .replace(PART_FILE, (text, sharers, file, owner) => {
      const hashed = writeHashed(site, "part.wasm", readFileSync(path.join(page, file)));
      for (const part of (owner ?? sharers).replaceAll("_", "-").split(", ")) {
        (parts[part] ??= []).push(hashed);
      }
      return text.replace(`./${file}`, hashed);
    })
    // The app reports a part that fails. Leaving the page in mid-fetch is no error.
    .replace("console.error(e);", "")
    // Streaming would fail on a host that does not send wasm with its proper type.
    .replaceAll(
      "instantiateStreaming(src, imports)",
      "instantiate(await (await src).arrayBuffer(), imports)",
    );
  writeFileSync(loader, script);
  return parts;
}

/**
 * @param {string} site
 * @returns {{ script: string, wasm: string, parts: Record<string, string[]> }}
 */
export function addPage(site) {
  const page = path.join(site, "page");
  const parts = addParts(site, page);
  const { outputFiles } = buildSync({
    entryPoints: [path.join(page, "triptych.js")],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logOverride: { "duplicate-object-key": "silent" },
  });
  const script = writeHashed(site, "app.js", outputFiles[0].text);
  const wasm = writeHashed(site, "app.wasm", readFileSync(path.join(page, "triptych_bg.wasm")));
  rmSync(page, { recursive: true });
  return { script, wasm, parts };
}

/**
 * @param {string} site
 * @returns {string} The address of its script.
 */
export function addWorker(site) {
  const wasm = writeHashed(site, "worker.wasm", takeFile(path.join(site, "worker_bg.wasm")));
  // A rejected promise would not reach the page; a reported error does.
  const start = `wasm_bindgen({ module_or_path: "${wasm}" }).catch(reportError);`;
  const source = `${takeFile(path.join(site, "worker.js"))}\n${start}`;
  return writeHashed(site, "worker.js", transformSync(source, { minify: true }).code);
}
