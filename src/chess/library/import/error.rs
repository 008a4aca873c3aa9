//! Why a whole file cannot be imported. A fault in one entry only skips that entry.

use std::io;

use super::{MAX_ENTRY_BYTES, MAX_PUZZLES, MAX_TEXT_BYTES};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the file cannot be read ({0})")]
    Unreadable(String),
    #[error("the file is empty")]
    Empty,
    #[error("this is not JSON, PGN, EPD or a Lichess CSV file: it starts with no chess position")]
    UnknownFormat,
    #[error("this is {0}")]
    Packed(&'static str),
    #[error("the JSON is broken at line {line}: {cause}")]
    Json { line: u64, cause: &'static str },
    #[error("this JSON is neither a list of puzzles nor a collection with a “puzzles” list")]
    NotPuzzles,
    #[error("the header at line {0} has no “Moves” column")]
    NoMovesColumn(u64),
    #[error("the entry at line {0} is longer than the limit of {limit} MB", limit = MAX_ENTRY_BYTES >> 20)]
    LongEntry(u64),
    #[error("the file holds more than the limit of {} GB of text", MAX_TEXT_BYTES >> 30)]
    TooLarge,
    #[error("the file holds more than the limit of {} million puzzles", MAX_PUZZLES / 1_000_000)]
    TooManyPuzzles,
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}
