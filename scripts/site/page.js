// Trunk's build hook: compiles the page, and splits it into the parts that load on demand.
// Trunk cannot do this itself, because the split comes between cargo and wasm-bindgen.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { shortHash } from "./files.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
const COMPILED = path.join(TARGET, "wasm32-unknown-unknown/page/triptych.wasm");
const PARTS = path.join(TARGET, "page-parts");
const STAMP = path.join(TARGET, "page-parts.stamp");

const CARGO = `rustc --locked --bin triptych --profile page --target wasm32-unknown-unknown
  --no-default-features --features app`;
// The splitter follows relocations. A stack of half the usual size makes each address a byte shorter.
const LINK = "-Clink-arg=--emit-relocs -Clink-arg=-zstack-size=524288";
const BINDGEN = "--target web --no-typescript --keep-lld-exports --out-name triptych";
// Functions of like names are alike, so they compress better side by side.
const OPTIMISE = `-Oz --enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types
  --enable-multivalue --reorder-functions-by-name`;

/**
 * @param {string} program
 * @param {string} options
 * @param {string[]} files
 */
function run(program, options, ...files) {
  execFileSync(program, [...options.split(/\s+/), ...files], { stdio: "inherit" });
}

function split() {
  const main = path.join(PARTS, "triptych.wasm");
  rmSync(PARTS, { recursive: true, force: true });
  run("wasm-split-cli", "--out-name triptych", COMPILED, PARTS);
  run("wasm-bindgen", `${BINDGEN} --out-dir`, PARTS, main);
  rmSync(main);
  for (const name of readdirSync(PARTS).filter((name) => name.endsWith(".wasm"))) {
    const file = path.join(PARTS, name);
    run("wasm-opt", `${OPTIMISE} -o`, file, file);
  }
}

run("cargo", `${CARGO} -- ${LINK}`);
const stamp = shortHash(readFileSync(COMPILED)) + shortHash(readFileSync(new URL(import.meta.url)));
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stamp) {
  rmSync(STAMP, { force: true });
  split();
  writeFileSync(STAMP, stamp);
}
cpSync(PARTS, path.join(process.env.TRUNK_STAGING_DIR ?? process.argv[2], "page"), {
  recursive: true,
});
