//! The kinds of puzzle, and how much of the mined stock each may be.

use crate::chess::content::line::{Line, Task};

/// The rating from which a puzzle counts as hard.
pub const HARD: u16 = 1700;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Defence,
    MateInOne,
    Mate,
    HardMate,
    /// This and the rest win material.
    OneMove,
    EasyCheck,
    /// It is hard, or starts with no check.
    Scarce,
}

impl Kind {
    /// `rating` costs a search, so it is called only where it decides.
    pub fn of(line: &Line, rating: impl Fn() -> u16) -> Self {
        match (line.ends_in_mate(), line.moves.len()) {
            _ if line.task == Task::Defend => Self::Defence,
            (true, 1) => Self::MateInOne,
            (true, _) if rating() >= HARD => Self::HardMate,
            (true, _) => Self::Mate,
            (false, 1) => Self::OneMove,
            _ if line.opens_with_check() && rating() < HARD => Self::EasyCheck,
            _ => Self::Scarce,
        }
    }

    pub fn most_percent(self) -> usize {
        match self {
            Self::Defence => 10,
            Self::MateInOne => 2,
            Self::Mate => 16,
            Self::HardMate => 1,
            Self::OneMove => 4,
            Self::EasyCheck => 32,
            Self::Scarce => 100,
        }
    }
}
