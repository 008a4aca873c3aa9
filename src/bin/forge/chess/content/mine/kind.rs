//! The kinds of puzzle, and how much of the mined stock each may be.

use crate::chess::content::line::{Line, Task};
use crate::chess::content::table::VERY_HARD;

/// The rating from which a puzzle counts as hard.
pub const HARD: u16 = 1700;
const MIDDLING: u16 = 1350;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Defence,
    MateInOne,
    Mate,
    HardMate,
    /// This and the next win material.
    OneMove,
    EasyCheck,
    /// Any other win of material, a mate that starts with no check, and the hardest mates.
    Scarce,
}

impl Kind {
    /// `rating` costs a search, so it is called only where it decides.
    pub fn of(line: &Line, rating: impl FnOnce() -> u16) -> Self {
        match (line.ends_in_mate(), line.moves.len()) {
            _ if line.task == Task::Defend => Self::Defence,
            (true, 1) => Self::MateInOne,
            (false, 1) => Self::OneMove,
            (mates, _) => match rating() {
                VERY_HARD.. => Self::Scarce,
                HARD.. if mates => Self::HardMate,
                _ if !line.opens_with_check() => Self::Scarce,
                _ if mates => Self::Mate,
                ..MIDDLING => Self::EasyCheck,
                _ => Self::Scarce,
            },
        }
    }

    pub fn most_percent(self) -> usize {
        match self {
            Self::Defence => 10,
            Self::MateInOne => 2,
            Self::Mate => 15,
            Self::HardMate => 1,
            Self::OneMove => 10,
            Self::EasyCheck => 15,
            Self::Scarce => 100,
        }
    }
}
