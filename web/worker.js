// Starts the worker's program.

import init from "wasm-bindgen-glue";

import { connect } from "./pieces.js";

// The page takes a message that is not one of ours to mean that the worker did not load.
init({ module_or_path: BUILD.wasm }).then(connect, () => postMessage(null));
