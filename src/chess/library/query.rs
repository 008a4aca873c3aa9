//! What the page asks of the library, and what it gets back. No answer holds a whole collection.

use serde::{Deserialize, Serialize};

use crate::chess::{Difficulty, PuzzleDefinition};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub difficulty: Option<Difficulty>,
    pub tag: Option<String>,
}

/// A collection without its puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub title: String,
    /// In Markdown.
    pub description: String,
    pub count: u32,
    pub imported: bool,
    /// The tags to filter by. A list of all collections leaves them out.
    pub tags: Vec<String>,
}

/// Which puzzle of a collection is wanted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pick {
    /// Whatever the filter.
    Id(String),
    /// By its place from 0, whatever the filter.
    At(u32),
    After(String),
    Before(String),
    /// The first one after `after` that is not solved, going round at the end.
    Unsolved {
        after: Option<String>,
        solved: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub collection_id: String,
    pub collection_title: String,
    /// Its place in the whole collection, from 0.
    pub index: u32,
    pub count: u32,
    /// With any tags and rating that were worked out after the import.
    pub definition: PuzzleDefinition,
}

/// A request for an unseen puzzle near a rating, from any collection.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub rating: u16,
    pub theme: Option<String>,
    /// Whether imported collections take part.
    pub imported: bool,
    /// Each as [`puzzle_key`] writes it.
    pub seen: Vec<String>,
    pub seed: u64,
}

/// Names a puzzle across collections. A collection's id never holds a slash.
pub fn puzzle_key(collection_id: &str, puzzle_id: &str) -> String {
    format!("{collection_id}/{puzzle_id}")
}

/// The part of a filtered list that is wanted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Window {
    From(u32),
    /// Centred on this puzzle, or on where it would be if the filter let it through.
    Around(String),
}

/// A run of a filtered list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// How many puzzles pass the filter.
    pub total: u32,
    /// How many of them come before `rows`.
    pub start: u32,
    /// For [`Window::Around`], how many of them come before that puzzle.
    pub focus: Option<u32>,
    pub rows: Vec<ListedPuzzle>,
}

impl Listing {
    /// Enough to fill the list, with some to spare on either side.
    pub const ROWS: u32 = 60;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedPuzzle {
    /// Its place in the whole collection, from 0.
    pub index: u32,
    pub id: String,
    pub title: String,
    pub difficulty: Difficulty,
    pub rating: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportFormat {
    Json,
    Pgn,
}
