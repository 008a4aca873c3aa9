//! Hints and lessons, as statements and marks that a screen only has to show.

mod chain;
mod drill;
#[cfg(feature = "engines")]
mod find;
mod lessons;
#[cfg(feature = "engines")]
mod progress;
mod reason;
#[cfg(feature = "engines")]
mod specimen;
#[cfg(feature = "engines")]
mod variants;

pub use chain::{Bond, Chain, ChainLink, Node};
pub use drill::{DRILLS_EACH, Drill, Verdict};
pub use lessons::{Example, Family, LESSONS, next_lesson};
pub use reason::{Claim, Clash, Escape, Focus, Reason};
#[cfg(feature = "engines")]
pub use {
    find::find,
    specimen::{Specimen, drill, example, instances, puzzle_needing},
    variants::game_needing,
};

use serde::{Deserialize, Serialize};

use super::{Candidate, Grid, House, Marks, Notes, Puzzle, Rules, Technique};

/// The player's board, as a hint needs it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub puzzle: Puzzle,
    pub rules: Rules,
    /// The clues and the player's digits, right or wrong.
    pub digits: Grid,
    /// These and the next two are the player's own marks. A hint skips the steps that they show,
    /// but never reasons from them.
    pub notes: Notes,
    pub corners: Notes,
    pub struck: Notes,
    /// The candidates that earlier hints proved false, so that no hint is given twice.
    pub ruled_out: Notes,
}

impl Position {
    /// A classic puzzle before any move.
    pub fn start(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            rules: Rules::default(),
            digits: puzzle.clues,
            notes: Notes::default(),
            corners: Notes::default(),
            struck: Notes::default(),
            ruled_out: Notes::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintKind {
    WrongDigit,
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
}

/// What one stage of a hint says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Statement {
    Look(Focus),
    WrongDigitIn(House),
    OutOfSteps,
    Because(Reason),
    Conclusion(Vec<Change>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub statement: Statement,
    pub marks: Marks,
}

/// A step in outline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PathStep {
    pub technique: Technique,
    pub changes: Vec<Change>,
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
    /// The argument link by link, if it is a chain. The second stage draws the links in this order.
    pub chain: Option<Chain>,
    /// The steps that come first, which the player's marks show to be made already.
    pub skipped: Vec<PathStep>,
}

impl Hint {
    pub fn eureka(&self) -> Option<String> {
        Some(self.chain.as_ref()?.eureka(&self.changes))
    }
}
