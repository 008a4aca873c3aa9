//! `forge chess annotate`.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use triptych::chess::{Puzzle, PuzzleDefinition, engine};

use crate::chess::import::read_collection;
use crate::io;

pub fn run(file: &Path) -> Result<()> {
    let mut collection = read_collection(file)?;
    let progress = io::progress(collection.puzzles.len(), "Annotating");
    collection.puzzles = progress
        .wrap_iter(collection.puzzles.into_iter())
        .map(|definition| Ok(annotated(Puzzle::try_from(definition)?)))
        .collect::<Result<_>>()?;
    progress.finish_and_clear();
    let mut output = io::output();
    serde_json::to_writer(&mut output, &collection)?;
    writeln!(output)?;
    Ok(output.flush()?)
}

/// The puzzle with its tags, rating and difficulty replaced by ours.
pub fn annotated(puzzle: Puzzle) -> PuzzleDefinition {
    let annotation = engine::annotate(&puzzle);
    PuzzleDefinition {
        tags: annotation.tags,
        rating: Some(annotation.rating),
        difficulty: annotation.difficulty,
        ..puzzle.into_definition()
    }
}
