//! What the page asks of the library, and what it gets back. No answer holds a whole collection.

use serde::{Deserialize, Serialize};

use super::{LibraryError, markdown::Block, report::Report};
use crate::{
    chess::{Difficulty, PuzzleDefinition},
    common::{random::stable_hash, time::Timestamp},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub difficulty: Option<Difficulty>,
    pub tag: Option<String>,
}

impl Filter {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// How many puzzles have a tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TagCount {
    pub all: u32,
    /// Those of them that are in a pack which is not on this device.
    pub remote: u32,
}

/// A collection without its puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub title: String,
    pub description: Vec<Block>,
    pub count: u32,
    pub origin: Origin,
    /// The tags to filter by. A list of all collections may leave them out.
    pub tags: Vec<String>,
    /// The puzzles that only its earlier editions had. Progress may still name them.
    pub dropped_ids: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    Bundled,
    /// With the time when its first edition came in.
    Imported(Timestamp),
    /// Imported, and listed only so that the player learns of it and can delete it.
    Unreadable(LibraryError),
}

/// The imported collections, newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imports {
    pub summaries: Vec<Summary>,
    /// Why there may be more than these.
    pub failure: Option<LibraryError>,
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
    /// A puzzle that is rated lower is drawn only if there is no other.
    pub floor: u16,
    pub theme: Option<String>,
    /// Whether imported collections take part.
    pub imported: bool,
    /// Each one's [`puzzle_key`], in ascending order.
    pub seen: Vec<u64>,
    pub seed: u64,
}

/// Names a puzzle across collections. A collection's id never holds a slash.
pub fn puzzle_key(collection_id: &str, puzzle_id: &str) -> u64 {
    stable_hash([collection_id, puzzle_id].join("/").as_bytes())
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
    /// Of a bundled puzzle, whose title is worked out from it.
    pub fen: Option<String>,
    pub difficulty: Difficulty,
    pub rating: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportFormat {
    Json,
    Pgn,
}

/// What a file would give, before anything is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    /// The first few. If there are none, the whole file has been read.
    pub puzzles: Vec<PuzzleDefinition>,
    /// Of as much as was read.
    pub report: Report,
}
