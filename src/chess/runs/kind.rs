//! The kinds of run, and how fast their puzzles get harder.

use super::SetId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    Storm,
    Streak,
    /// Once through a set.
    Cycle(SetId),
}

impl RunKind {
    /// Reads what follows `#/chess/play/`, and gives the rest of it.
    pub fn parse<'a, 'b>(route: &'a [&'b str]) -> Option<(Self, &'a [&'b str])> {
        match route {
            ["storm", rest @ ..] => Some((Self::Storm, rest)),
            ["streak", rest @ ..] => Some((Self::Streak, rest)),
            ["cycles", id, rest @ ..] => Some((Self::Cycle(id.parse().ok()?), rest)),
            _ => None,
        }
    }

    /// What it is saved under.
    pub fn key(self) -> String {
        match self {
            Self::Storm => "storm".into(),
            Self::Streak => "streak".into(),
            Self::Cycle(id) => format!("cycles/{id}"),
        }
    }

    /// What follows `#/chess/`. It is under `play` because any other word may be a collection's id.
    pub fn route(self) -> String {
        format!("play/{}", self.key())
    }

    pub fn is_cycle(self) -> bool {
        matches!(self, Self::Cycle(_))
    }

    /// The rating to draw at for the puzzle at `index`. A cycle draws nothing.
    pub fn rating_at(self, index: usize) -> Option<u16> {
        let (first, step) = match self {
            Self::Storm => (500, 30),
            Self::Streak => (600, 40),
            Self::Cycle(_) => return None,
        };
        Some((first + step * index).min(3500) as u16)
    }
}
