//! Writes a collection as a file, a puzzle at a time.

mod pgn;

use serde_json::Value;

use super::query::ExportFormat;
use crate::chess::{PuzzleCollection, PuzzleDefinition};

impl ExportFormat {
    /// The text of the puzzle at `index`. The first one opens the file.
    pub fn puzzle(self, index: u32, puzzle: &PuzzleDefinition) -> String {
        match self {
            Self::Json => {
                let before = if index == 0 { JSON_OPENING } else { "," };
                let puzzle = serde_json::to_string(puzzle).unwrap_or_default();
                format!("{before}\n    {puzzle}")
            }
            Self::Pgn => pgn::game(puzzle),
        }
    }

    /// What follows `count` puzzles. JSON's own fields come last, as an import that is being
    /// passed straight through knows its id only then.
    pub fn ending(self, count: u32, collection: &PuzzleCollection) -> String {
        let quoted = |text: &str| Value::from(text);
        match self {
            Self::Json => format!(
                "{}\n  ],\n  \"id\": {},\n  \"title\": {},\n  \"description\": {}\n}}\n",
                if count == 0 { JSON_OPENING } else { "" },
                quoted(&collection.id),
                quoted(&collection.title),
                quoted(&collection.description),
            ),
            Self::Pgn => String::new(),
        }
    }
}

const JSON_OPENING: &str = "{\n  \"puzzles\": [";

/// A whole collection at once.
pub fn write(format: ExportFormat, collection: &PuzzleCollection) -> String {
    let puzzles = collection.puzzles.iter().zip(0..);
    let text: String = puzzles
        .map(|(puzzle, index)| format.puzzle(index, puzzle))
        .collect();
    text + &format.ending(collection.puzzles.len() as u32, collection)
}
