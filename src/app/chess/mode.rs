//! The ways to play. What each one deals is in `dealing`, and where it keeps its place in `place`.

use std::sync::Arc;

use crate::{
    chess::{Theme, trainer::PuzzleRef},
    common::daily::Day,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Collection(String),
    Rated,
    /// `early` takes in the reviews that are not due yet.
    Review {
        early: bool,
    },
    Theme(Theme),
    Daily(Day),
    LookThrough(Arc<LookThrough>),
}

/// The puzzles of a run that is over, to go through at leisure.
#[derive(Debug, PartialEq, Eq)]
pub struct LookThrough {
    /// What follows `#/chess/`. A puzzle's number, from 1, may follow it in turn.
    pub route: String,
    pub title: String,
    /// The address of the page that lists them.
    pub back: String,
    /// Each with the milliseconds that it took, if it was solved. It then opens at its end.
    pub puzzles: Vec<(PuzzleRef, Option<u64>)>,
}

impl LookThrough {
    pub(super) fn place_of(&self, puzzle: &PuzzleRef) -> Option<usize> {
        self.puzzles.iter().position(|(it, _)| it == puzzle)
    }
}

impl Mode {
    /// Reads what follows `#/chess/`: a mode, and the id of a puzzle to open in it.
    pub fn parse<'a>(route: &[&'a str], today: Day) -> Option<(Self, Option<&'a str>)> {
        let mode = match *route {
            ["themes" | "dashboard"] | ["play", ..] => return None,
            ["rated"] => Self::Rated,
            ["review"] => Self::Review { early: false },
            ["review", "early"] => Self::Review { early: true },
            ["themes", tag] => Self::Theme(Theme::from_tag(tag)?),
            ["daily"] => Self::Daily(today),
            ["daily", date] => Self::Daily(date.parse().ok()?),
            [collection] => Self::Collection(collection.into()),
            [collection, puzzle] => {
                return Some((Self::Collection(collection.into()), Some(puzzle)));
            }
            _ => return None,
        };
        Some((mode, None))
    }

    /// What follows `#/chess/`. A collection's id never needs escaping.
    pub fn route(&self) -> String {
        match self {
            Self::Collection(id) => id.clone(),
            Self::Rated => "rated".into(),
            Self::Review { early: false } => "review".into(),
            Self::Review { early: true } => "review/early".into(),
            Self::Theme(theme) => format!("themes/{}", theme.tag),
            Self::Daily(day) => format!("daily/{day}"),
            Self::LookThrough(list) => list.route.clone(),
        }
    }

    pub fn is_collection(&self) -> bool {
        matches!(self, Self::Collection(_))
    }

    /// Whether its puzzles have an order, and so a previous one.
    pub fn is_ordered(&self) -> bool {
        matches!(self, Self::Collection(_) | Self::LookThrough(_))
    }

    pub fn has_many_puzzles(&self) -> bool {
        !matches!(self, Self::Daily(_))
    }

    pub fn may_auto_advance(&self) -> bool {
        !matches!(self, Self::Daily(_) | Self::LookThrough(_))
    }

    /// Whether it picks from the whole library, and so may take in imported collections.
    pub fn draws(&self) -> bool {
        matches!(self, Self::Rated | Self::Theme(_))
    }

    /// Whether it deals by what the player has tried. It then never goes back to a finished puzzle.
    pub(super) fn follows_history(&self) -> bool {
        self.draws() || matches!(self, Self::Review { .. })
    }

    /// Whether Home's Continue button may lead to it.
    pub(super) fn is_continued(&self) -> bool {
        self.draws() || self.is_collection()
    }
}
