//! Why a variant cannot be read or played.

use serde::{Deserialize, Serialize};

/// The most JSON that one puzzle may be, or that a link may expand to, in bytes or characters.
pub const LONGEST_TEXT: usize = 1 << 19;
pub const MOST_DECORATIONS: usize = 1000;

/// The names in it are those of the file, cut to a readable length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VariantFault {
    UnknownRules(Vec<String>),
    Size(u64),
    /// A short link, whose puzzle is on the server of that host.
    NeedsServer(String),
    /// SudokuPad's own format, which holds a drawing and no rules.
    DrawingOnly,
    DamagedLink,
    /// The line and column within the JSON.
    BrokenJson(usize, usize),
    /// The field, the place in its list from 1, and the value at fault.
    BadValue(String, usize, String),
    BadGrid,
    BadRegions,
    TooLong,
    TooManyConstraints,
    TooManyDecorations,
    OutOfEffort,
    NoSolution,
    /// The same, in a puzzle whose prose may change what its rules mean.
    NoneAsKnown,
    SeveralSolutions,
    /// The same, in a puzzle that may state a further rule in prose.
    SeveralAsKnown,
    /// The setter's own solution breaks the rules as we read them.
    Overruled,
    AlreadyFull,
}
