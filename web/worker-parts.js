// The one part of the worker that loads on demand.

import { importFor, loadFile } from "./pieces.js";

export const __wasm_split_load_readers = importFor(() => loadFile(BUILD.readers));
