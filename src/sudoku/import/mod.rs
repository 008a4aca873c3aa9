//! Puzzles from elsewhere: typed, pasted, linked or in a file.

#[cfg(feature = "engines")]
mod admit;
#[cfg(feature = "engines")]
mod reader;
mod refusal;

pub use refusal::{Fault, Refusal};
use serde::{Deserialize, Serialize};
#[cfg(feature = "engines")]
pub use {
    admit::{admit, only_solution},
    reader::{read, read_each},
};

use super::{Grid, Puzzle, Rating, Technique, variant::Setting};

/// The largest file or paste that is read, in bytes.
pub const SIZE_LIMIT: usize = 32 << 20;
/// More than fit within the size limit, unless they are scraps.
pub const MOST_ENTRIES: usize = 500_000;
/// No puzzle with fewer clues has a single solution.
pub const FEWEST_CLUES: usize = 17;

/// One puzzle of a file, not yet solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The line it starts on, from 1.
    pub line: u32,
    /// The title above it, or else nothing.
    pub title: String,
    pub clues: Result<Grid, Refusal>,
    /// The digits that a player had put in, if this is a saved game.
    pub entered: Grid,
    /// The whole puzzle, if there is more to it than `clues`, which must then not be solved alone.
    pub variant: Option<Box<Setting>>,
}

/// A puzzle with a single solution, at the level that its rating gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub puzzle: Puzzle,
    pub rating: Rating,
    /// The hardest technique it needs, or `None` if the hints cannot finish it.
    pub hardest: Option<Technique>,
}
