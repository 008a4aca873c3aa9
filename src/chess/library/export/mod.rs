//! Writes a collection as a file, a puzzle at a time.

mod pgn;

use serde_json::Value;

use super::query::ExportFormat;
use crate::chess::{PuzzleCollection, PuzzleDefinition};

impl ExportFormat {
    /// The text of the puzzle at `index` of `collection`, whose own list of puzzles is not used.
    /// The first one opens the file.
    pub fn puzzle(
        self,
        index: u32,
        puzzle: &PuzzleDefinition,
        collection: &PuzzleCollection,
    ) -> String {
        match self {
            Self::Json => {
                let before = if index == 0 { JSON_OPENING } else { "," };
                let puzzle = serde_json::to_string(puzzle).unwrap_or_default();
                format!("{before}\n    {puzzle}")
            }
            Self::Pgn => pgn::game(puzzle, collection, index == 0),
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
        .map(|(puzzle, index)| format.puzzle(index, puzzle, collection))
        .collect();
    text + &format.ending(collection.puzzles.len() as u32, collection)
}

/// Writes a collection while it is being read, and so before its id and title are known.
pub struct Stream {
    format: ExportFormat,
    count: u32,
    /// The last game of a PGN file has to name the collection.
    held_back: Option<PuzzleDefinition>,
}

impl Stream {
    pub fn new(format: ExportFormat) -> Self {
        Self {
            format,
            count: 0,
            held_back: None,
        }
    }

    pub fn push(&mut self, puzzle: PuzzleDefinition) -> String {
        self.count += 1;
        let earlier = self.held_back.replace(puzzle);
        let unnamed = PuzzleCollection::default();
        earlier.map_or_else(String::new, |it| {
            self.format.puzzle(self.count - 2, &it, &unnamed)
        })
    }

    pub fn finish(self, collection: &PuzzleCollection) -> String {
        let last = self.held_back.map(|last| match self.format {
            ExportFormat::Json => self.format.puzzle(self.count - 1, &last, collection),
            ExportFormat::Pgn => pgn::game(&last, collection, true),
        });
        last.unwrap_or_default() + &self.format.ending(self.count, collection)
    }
}
