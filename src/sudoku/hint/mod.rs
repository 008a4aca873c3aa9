//! Hints and lessons, as words and marks that a screen only has to show.

#[cfg(feature = "engines")]
mod find;
#[cfg(feature = "engines")]
mod lessons;

#[cfg(feature = "engines")]
pub use {find::find, lessons::lessons};

use serde::{Deserialize, Serialize};

use super::{Candidate, Grid, Marks, Notes, Puzzle};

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
    Step,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub text: String,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub kind: HintKind,
    /// Such as "X-Wing". It belongs with the second stage, since the first keeps it back.
    pub title: String,
    /// The [`Lesson::id`] that teaches its technique.
    pub lesson: Option<String>,
    /// Where to look; the technique; the conclusion.
    pub stages: [Stage; 3],
    /// The candidates that the reasoning rests on, to draw in place of the notes from the second
    /// stage on. `None` when the digits on the board are enough.
    pub candidates: Option<Notes>,
    pub changes: Vec<Change>,
}

/// One technique, explained on a worked example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// Such as `x-wing`, for routes.
    pub id: String,
    /// Such as "Fish". The lessons of a family come together.
    pub family: String,
    /// The idea in general, in two or three sentences.
    pub idea: String,
    pub clues: Grid,
    /// The clues and the digits found before the example's step.
    pub digits: Grid,
    /// The step. Its title is the technique's name.
    pub example: Hint,
}
