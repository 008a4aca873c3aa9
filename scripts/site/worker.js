// Optimises the worker that Trunk compiled, and puts it with the rest of the program.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import path from "node:path";

import { shortHash } from "./files.js";
import { FEATURES, TARGET } from "./split.js";

const OPTIONS = `${FEATURES} -O2 --strip-debug`.split(/\s+/);

/** @param {string} site With the folder that split.js filled. */
export function optimiseWorker(site) {
  const compiled = path.join(site, "worker_bg.wasm");
  const folder = path.join(TARGET, "optimised-worker");
  const optimised = path.join(folder, shortHash(fs.readFileSync(compiled)));
  if (!fs.existsSync(optimised)) {
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(folder);
    execFileSync("wasm-opt", [...OPTIONS, "-o", compiled, compiled], { stdio: "inherit" });
    fs.copyFileSync(compiled, optimised);
  }
  fs.rmSync(compiled);
  fs.copyFileSync(optimised, path.join(site, "program/worker.wasm"));
  fs.renameSync(path.join(site, "worker.js"), path.join(site, "program/worker.js"));
}
