//! What can be wrong with a file, and with one entry of it.

use std::io;

use serde::{Deserialize, Serialize};

use super::Language;
use crate::chess::{PuzzleError, fen::FenError, notation::MoveError};

pub mod limits {
    /// The whole Lichess database is some six million puzzles in a gigabyte of text.
    pub const PUZZLES: u32 = 12_000_000;
    pub const TEXT_BYTES: u64 = 8 << 30;
    /// What `zstd --long=27` needs, and the most that `zstd` itself unpacks unasked.
    pub const WINDOW_BYTES: u64 = 128 << 20;
    /// One game, row or JSON value, with the space before it.
    pub const ENTRY_BYTES: usize = 4 << 20;
    /// The moves of one game with its variations, or the values in one JSON puzzle.
    pub const ENTRY_PARTS: usize = 50_000;
    /// The text that is kept of one puzzle.
    pub const PUZZLE_BYTES: usize = 128 << 10;
    /// Of variations in PGN, and of brackets in JSON.
    pub const NESTING: usize = 64;
    pub const DESCRIPTION_CHARS: usize = 20_000;
}

/// Why a whole file cannot be imported. The numbers are those of lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    Unreadable,
    Empty,
    UnknownFormat,
    Packed(Archive),
    DamagedArchive,
    LargeWindow,
    Json {
        line: u64,
        fault: JsonFault,
    },
    NotPuzzles,
    NoMovesColumn(u64),
    LongEntry(u64),
    TooLarge,
    TooManyPuzzles,
    /// The moves are legal in each of these, and are not the same moves. Choose one, and read again.
    Languages(Vec<Language>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Archive {
    Zip,
    Spreadsheet,
    Gzip,
    Bzip2,
    SevenZip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JsonFault {
    CutShort,
    TextAfterEnd,
    NoName,
    NoValue,
    BadValue,
    UnclosedQuote,
}

/// Why an entry is skipped, or a variant left out of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Fen(FenError),
    /// The rules of our own format that it breaks.
    Rules(Vec<PuzzleError>),
    /// `text` is the move with its number: `12... Qxh2`.
    Move {
        text: String,
        error: MoveError,
    },
    NullMove,
    NoMoves,
    OnlyOpponentsMove,
    LongLine,
    TooManyParts,
    TooMuchText,
    RepeatedId(String),
    /// The name of another kind of chess.
    NotStandard(String),
    NoFen,
    NoBestMove,
    UnclosedComment,
    UnclosedVariation,
    UnopenedVariation,
    TooDeep,
    InvalidJson {
        line: u64,
    },
    NotAnObject,
    /// These three name a field.
    NotText(String),
    NotTexts(String),
    NotObjects(String),
    UnknownDifficulty(String),
}

impl From<FenError> for Fault {
    fn from(error: FenError) -> Self {
        Self::Fen(error)
    }
}

impl From<PuzzleError> for Fault {
    fn from(error: PuzzleError) -> Self {
        Self::Rules(vec![error])
    }
}

/// Unpacking happens behind `Read`, and these two kinds carry its faults.
impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::InvalidData => Self::DamagedArchive,
            io::ErrorKind::FileTooLarge => Self::LargeWindow,
            _ => Self::Unreadable,
        }
    }
}
