//! The page. `web/program.js` loads it and the words, and then calls its entry.

use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

#[wasm_bindgen]
pub fn run_page() {
    triptych::ui::start();
}
