// The parts of the worker, which load on demand.

import { importFor, loadFile } from "./pieces.js";

/** @param {string} part */
const loadPart = (part) => Promise.all(BUILD.parts[part].map(loadFile));

export const __wasm_split_load_readers = importFor(() => loadPart("readers"));
export const __wasm_split_load_drills = importFor(() => loadPart("drills"));
