//! Puzzles from elsewhere: typed, pasted, linked or in a file.

#[cfg(feature = "engines")]
mod admit;
#[cfg(feature = "engines")]
mod reader;

#[cfg(feature = "engines")]
pub use {
    admit::{admit, only_solution},
    reader::read,
};

use serde::{Deserialize, Serialize};

use super::{CellSet, Grid, Puzzle, Rating};

/// The largest file or paste that is read, in bytes.
pub const SIZE_LIMIT: usize = 32 << 20;

/// One puzzle of a file, not yet solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The line it starts on, from 1.
    pub line: u32,
    /// The title above it, or else nothing.
    pub title: String,
    pub clues: Result<Grid, Refusal>,
}

/// A puzzle with a single solution, at the level that its rating gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub puzzle: Puzzle,
    pub rating: Rating,
    /// The hardest technique it needs, or `None` if the hints cannot finish it.
    pub hardest: Option<super::Technique>,
}

/// Why something cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// Whole sentences that give the cause and the place.
    pub message: String,
    /// The cells at fault, if the grid could be read.
    pub cells: CellSet,
}

impl Refusal {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            cells: CellSet::EMPTY,
        }
    }

    pub fn too_large() -> Self {
        Self::new(format!(
            "This is larger than the limit of {} MB. Split it and try again.",
            SIZE_LIMIT >> 20
        ))
    }
}
