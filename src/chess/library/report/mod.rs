//! What a player chooses before an import, and is told after it.

mod faults;
mod options;

use serde::{Deserialize, Serialize};

pub use self::{
    faults::{Archive, Fault, ImportError, JsonFault, limits},
    options::{FirstMove, Language, Options, OptionsError, TypedOptions},
};

/// An entry that was skipped, or a line that was left out of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub place: Place,
    pub fault: Fault,
    /// The rest of the puzzle came in.
    pub kept: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// `None` where entries are simply lines.
    pub ordinal: Option<Ordinal>,
    /// Its id or title, if it has one.
    pub name: String,
    pub line: u64,
}

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ordinal {
    Game(u64),
    Puzzle(u64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub imported: u32,
    pub skipped: u32,
    /// Not of the rating or theme that was asked for.
    pub filtered: u32,
    pub variants_left_out: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// `None` when there was no puzzle to keep.
    pub collection_id: Option<String>,
    pub title: String,
    /// It took the place of an earlier import of the same collection.
    pub replaced: bool,
    pub tally: Tally,
    /// The first [`Report::MAX_PROBLEMS`].
    pub problems: Vec<Problem>,
}

impl Report {
    pub const MAX_PROBLEMS: usize = 10_000;
}
