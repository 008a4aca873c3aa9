//! The one program that both the page and its workers run, so that they download it once.
//!
//! `web/program.js` loads the part that each needs, and then calls its entry.

use wasm_bindgen::prelude::wasm_bindgen;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

fn main() {}

#[wasm_bindgen]
pub fn run_page() {
    triptych::ui::start();
}

#[wasm_bindgen]
pub async fn run_worker() -> Result<(), String> {
    serve().await.map_err(|error| error.to_string())
}

/// The solvers, generators and importers are reached only from here, so the page never loads them.
#[wasm_split(worker, fallible)]
fn serve() -> Result<(), SplitLoaderError> {
    triptych::jobs::serve();
    Ok(())
}
