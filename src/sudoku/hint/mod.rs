//! Hints and lessons, as statements and marks that a screen only has to show.

#[cfg(feature = "engines")]
mod find;
mod lessons;
mod reason;

pub use lessons::{Example, Family, LESSONS, next_lesson};
pub use reason::{Claim, Escape, Focus, Reason};
#[cfg(feature = "engines")]
pub use {find::find, lessons::example};

use serde::{Deserialize, Serialize};

use super::{Candidate, Grid, House, Marks, Notes, Puzzle, Technique};

/// The player's board, as a hint needs it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub puzzle: Puzzle,
    /// The clues and the player's digits, right or wrong.
    pub digits: Grid,
    /// A cell with no notes is taken to allow every digit that its peers do.
    pub notes: Notes,
    /// The candidates that earlier hints removed, so that no hint is given twice.
    pub ruled_out: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintKind {
    WrongDigit,
    /// A cell's notes leave out its true digit.
    MissingNote,
    Step(Technique),
    /// The solver has no step, and offers to reveal a cell.
    Reveal,
}

/// One thing that applying a hint does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Place(Candidate),
    /// Takes out a wrong digit.
    Erase(Candidate),
    /// Removes a note, if it is there. It belongs in [`Position::ruled_out`] from then on.
    RuleOut(Candidate),
    AddNote(Candidate),
}

/// What one stage of a hint says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Statement {
    Look(Focus),
    WrongDigitIn(House),
    MissingNoteIn(House),
    OutOfSteps,
    Because(Reason),
    Conclusion(Vec<Change>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub statement: Statement,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// It belongs with the second stage, since the first keeps it back.
    pub kind: HintKind,
    /// Where to look; the technique; the conclusion.
    pub stages: [Stage; 3],
    /// The candidates that the reasoning rests on, to draw in place of the notes from the second
    /// stage on. `None` when the digits on the board are enough.
    pub candidates: Option<Notes>,
    pub changes: Vec<Change>,
}
