//! The ten levels, and the ratings that define them.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::OutOfRange;

/// Difficulty on the Sudoku Explainer scale, in tenths. It prints as `4.2`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Rating(pub u8);

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// From 1 to 10. Each is a range of clue counts together with a band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

struct Definition {
    clues: RangeInclusive<usize>,
    ratings: RangeInclusive<u8>,
}

#[rustfmt::skip]
static LEVELS: [Definition; 10] = [
    Definition { clues: 46..=50, ratings: 10..=12 },
    Definition { clues: 40..=45, ratings: 12..=12 },
    Definition { clues: 35..=39, ratings: 15..=15 },
    Definition { clues: 31..=34, ratings: 17..=23 },
    Definition { clues: 28..=30, ratings: 25..=28 },
    Definition { clues: 26..=27, ratings: 30..=38 },
    Definition { clues: 24..=25, ratings: 40..=44 },
    Definition { clues: 22..=23, ratings: 45..=64 },
    Definition { clues: 20..=21, ratings: 65..=70 },
    Definition { clues: 17..=19, ratings: 71..=82 },
];

impl Level {
    pub const EASIEST: Self = Self(1);
    pub const HARDEST: Self = Self(10);

    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=10 => Some(Self(number)),
            _ => None,
        }
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=10).map(Self)
    }

    /// The level of a puzzle that comes without one: the level that makes such puzzles, or else
    /// the first whose band reaches `rating`.
    pub fn of_puzzle(clue_count: usize, rating: Rating) -> Self {
        let makes = |it: &Self| it.clues().contains(&clue_count) && it.ratings().contains(&rating);
        let reaches = |it: &Self| rating <= *it.ratings().end();
        let level = Self::all().find(makes).or(Self::all().find(reaches));
        level.unwrap_or(Self::HARDEST)
    }

    /// The level that makes puzzles with so many clues.
    pub fn of_clue_count(count: usize) -> Self {
        let level = Self::all().find(|it| count >= *it.clues().start());
        level.unwrap_or(Self::HARDEST)
    }

    /// From 1 to 10.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// From 0 to 9.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub fn clues(self) -> RangeInclusive<usize> {
        LEVELS[self.index()].clues.clone()
    }

    pub fn ratings(self) -> RangeInclusive<Rating> {
        let tenths = &LEVELS[self.index()].ratings;
        Rating(*tenths.start())..=Rating(*tenths.end())
    }
}

impl TryFrom<u8> for Level {
    type Error = OutOfRange;

    fn try_from(number: u8) -> Result<Self, OutOfRange> {
        Self::new(number).ok_or(OutOfRange)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
