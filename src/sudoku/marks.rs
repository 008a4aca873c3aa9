//! What a board draws to show a piece of reasoning, whatever the technique.

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, House};

/// A digit that a cell might hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// The part that a candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Part of the pattern. In a chain, supposed true; in colouring, the first colour.
    Primary,
    /// The pattern's other part: a fin, a second set or colour, or supposed false in a chain.
    Secondary,
    /// Proved false.
    Removed,
    /// Proved true.
    Placed,
}

/// A step of a chain, read from `from` to `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    /// Strong (solid): if one end is false the other is true. Weak (dashed): not both are true.
    pub strong: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// Houses to shade.
    pub houses: Vec<House>,
    /// Cells to pick out: those of the pattern, or filled cells whose digits do the work.
    pub cells: CellSet,
    /// Each candidate appears once.
    pub candidates: Vec<(Candidate, Role)>,
    pub links: Vec<Link>,
    /// Whether a chain is being read a link at a time, and has come to the last of `links`.
    pub is_walking: bool,
}
