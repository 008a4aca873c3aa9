// Cuts the page and the worker each into a main wasm and the parts that load on demand.
// Trunk cannot do this itself, because the cut comes between cargo and wasm-bindgen.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import path from "node:path";

import { shortHash } from "./files.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? "target";

const PROGRAMS = [
  { name: "triptych", profile: "web", into: "program" },
  { name: "worker", profile: "worker", into: "program/worker" },
];
const GAMES = ["sudoku", "chess", "one-line"];

const BINDGEN = "--target web --no-typescript --keep-lld-exports";
const FEATURES = `--enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types
  --enable-multivalue`;
// Each piece counts as having a memory of its own until the merge is over. Names are kept.
const MERGE = "--enable-multimemory -g";
// What counts is the size after Brotli, which rewards code that repeats itself. So functions of
// like names go side by side, only stubs are inlined, and three passes are left out.
const OPTIMISE = `-Oz --low-memory-unused --reorder-functions-by-name
  --always-inline-max-function-size 9 --one-caller-inline-max-function-size 0
  --skip-pass=memory-packing --skip-pass=local-cse --skip-pass=merge-similar-functions`;
/** A smaller file is not worth a request, and compresses badly alone. */
const LEAST_BYTES = 16 << 10;
/** In the splitter's loader: the parts that share a file and that file, or one part's own file. */
const PIECE = /(?:\/\* ([\w, ]+) \*\/[^"]*)?"\.\/((?:split_(\w+)|chunk_\d+)\.wasm)"/g;

/** @typedef {{ file: string, parts: string[] }} Piece A file, and the parts that need it. */

/**
 * @param {string} program
 * @param {string} options
 * @param {string[]} files
 */
function run(program, options, ...files) {
  execFileSync(program, [...options.split(/\s+/), ...files], { stdio: "inherit" });
}

/**
 * @param {(file: string) => string} within
 * @returns {Piece[]}
 */
function listPieces(within) {
  const loader = fs.readFileSync(within("__wasm_split.js"), "utf8");
  const pieces = [...loader.matchAll(PIECE)].map(([, sharers, file, owner]) => ({
    file,
    parts: (owner ?? sharers).replaceAll("_", "-").split(", "),
  }));
  const written = fs.readdirSync(within(".")).filter((file) => /^(split|chunk)_/.test(file));
  const unlisted = written.filter((name) => !pieces.some(({ file }) => file === name));
  if (unlisted.length > 0) throw new Error(`cannot tell which parts need ${unlisted.join(", ")}`);
  return pieces;
}

/**
 * @param {string} compiled
 * @param {string} name
 * @param {string} folder
 */
function split(compiled, name, folder) {
  const within = (/** @type {string} */ file) => path.join(folder, file);
  const belongsInMain = (/** @type {Piece} */ { file, parts }) =>
    GAMES.every((game) => parts.includes(game)) || fs.statSync(within(file)).size < LEAST_BYTES;

  fs.rmSync(folder, { recursive: true, force: true });
  run("wasm-split-cli", `--out-name ${name}`, compiled, folder);
  run("wasm-bindgen", `${BINDGEN} --out-name ${name} --out-dir`, folder, within(`${name}.wasm`));

  const pieces = listPieces(within);
  const apart = pieces.filter((piece) => !belongsInMain(piece));
  const merged = pieces.filter(belongsInMain).flatMap(({ file }) => [within(file), file]);
  // Each file is followed by the name that the others import it under.
  const main = [within(`${name}_bg.wasm`), "__wasm_split"];
  run("wasm-merge", `${FEATURES} ${MERGE} -o`, within("main.wasm"), ...main, ...merged);

  const programs = ["main.wasm", ...apart.map(({ file }) => file)];
  for (const file of programs.map(within))
    run("wasm-opt", `${FEATURES} ${OPTIMISE} -o`, file, file);
  for (const file of fs.readdirSync(folder)) {
    if (file !== `${name}.js` && !programs.includes(file)) fs.rmSync(within(file));
  }
  fs.writeFileSync(within("pieces.json"), JSON.stringify(apart));
}

/**
 * Replaces each whole program that Trunk put in `site` with a folder of its pieces.
 * @param {string} site
 */
export function splitPrograms(site) {
  for (const { name, profile, into } of PROGRAMS) {
    const compiled = path.join(TARGET, "wasm32-unknown-unknown", profile, `${name}.wasm`);
    const folder = path.join(TARGET, `split-${name}`);
    const stampFile = `${folder}.stamp`;
    const stamp = [compiled, new URL(import.meta.url)].map((it) => shortHash(fs.readFileSync(it)));
    if (!fs.existsSync(stampFile) || fs.readFileSync(stampFile, "utf8") !== stamp.join()) {
      fs.rmSync(stampFile, { force: true });
      split(compiled, name, folder);
      fs.writeFileSync(stampFile, stamp.join());
    }
    for (const whole of [`${name}.js`, `${name}_bg.wasm`]) fs.rmSync(path.join(site, whole));
    fs.cpSync(folder, path.join(site, into), { recursive: true });
  }
}
