//! The ten levels, and the ratings that define them.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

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
pub struct Level(u8);

struct Definition {
    name: &'static str,
    needs: &'static str,
    clues: RangeInclusive<usize>,
    ratings: RangeInclusive<u8>,
}

#[rustfmt::skip]
static LEVELS: [Definition; 10] = [
    Definition { name: "Beginner", needs: "Singles in boxes", clues: 46..=50, ratings: 10..=12 },
    Definition { name: "Gentle", needs: "Singles in boxes", clues: 40..=45, ratings: 12..=12 },
    Definition { name: "Easy", needs: "Singles in rows and columns", clues: 35..=39, ratings: 15..=15 },
    Definition { name: "Moderate", needs: "Naked singles and first patterns", clues: 31..=34, ratings: 17..=23 },
    Definition { name: "Medium", needs: "Pointing and claiming", clues: 28..=30, ratings: 25..=28 },
    Definition { name: "Tricky", needs: "Pairs, triples and X-Wings", clues: 26..=27, ratings: 30..=38 },
    Definition { name: "Hard", needs: "Skyscrapers, kites and wings", clues: 24..=25, ratings: 40..=44 },
    Definition { name: "Expert", needs: "Rectangles, colouring and big wings", clues: 22..=23, ratings: 45..=64 },
    Definition { name: "Master", needs: "W-Wings and short chains", clues: 20..=21, ratings: 65..=70 },
    Definition { name: "Extreme", needs: "Long chains", clues: 17..=19, ratings: 71..=82 },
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

    /// The first level whose band reaches `rating`, for a puzzle that was made elsewhere.
    pub fn of_rating(rating: Rating) -> Self {
        let reaches = |level: &Self| rating <= *level.ratings().end();
        Self::all().find(reaches).unwrap_or(Self::HARDEST)
    }

    /// From 1 to 10.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// From 0 to 9.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// One word, such as "Tricky".
    pub fn name(self) -> &'static str {
        LEVELS[self.index()].name
    }

    /// The hardest thing it asks of a player, such as "Pointing and claiming".
    pub fn needs(self) -> &'static str {
        LEVELS[self.index()].needs
    }

    pub fn clues(self) -> RangeInclusive<usize> {
        LEVELS[self.index()].clues.clone()
    }

    pub fn ratings(self) -> RangeInclusive<Rating> {
        let tenths = &LEVELS[self.index()].ratings;
        Rating(*tenths.start())..=Rating(*tenths.end())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
