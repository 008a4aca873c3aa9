//! The collections that the app makes for the player. They are stored as imported ones, and grow.

use serde::{Deserialize, Serialize};

use super::{ImportId, LibraryError};
use crate::common::database::DatabaseError;

pub const MISTAKES: &str = "my-game-mistakes";
/// Made on the analysis board.
pub const COMPOSED: &str = "my-analysis-puzzles";
/// Each addition writes the collection anew.
pub const MOST_PUZZLES: usize = 10_000;

/// What a collection is stored with, next time that it grows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    pub import: ImportId,
    pub title: String,
    pub description: String,
}

/// Why puzzles could not be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeepError {
    TooMany,
    Library(LibraryError),
}

impl From<LibraryError> for KeepError {
    fn from(error: LibraryError) -> Self {
        Self::Library(error)
    }
}

impl From<DatabaseError> for KeepError {
    fn from(error: DatabaseError) -> Self {
        Self::Library(error.into())
    }
}
