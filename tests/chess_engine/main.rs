//! The search, the annotator, the bundled chess puzzles and the commands that make them.

mod any_position;
mod bundled;
mod clues;
mod commands;
mod dailies;
mod explanations;

use std::path::{Path, PathBuf};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
