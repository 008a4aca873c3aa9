//! The fast solver, which finds a solution and proves whether it is the only one.
//!
//! It is small enough for the page, which checks each loaded save with it.

mod bands;

pub(super) use bands::Bands;

use super::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    /// The first two that were found.
    Multiple(Grid, Grid),
}

impl Solutions {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::One(solution) => Some(solution),
            _ => None,
        }
    }
}

/// ```
/// use triptych::sudoku::{Grid, Solutions, solve};
///
/// assert!(matches!(solve(&Grid::EMPTY), Solutions::Multiple(..)));
/// ```
pub fn solve(clues: &Grid) -> Solutions {
    let mut found = Solutions::None;
    Bands::of(clues).search(&mut |solved| {
        found = match found {
            Solutions::One(first) => Solutions::Multiple(first, solved.to_grid()),
            _ => Solutions::One(solved.to_grid()),
        };
        matches!(found, Solutions::One(_))
    });
    found
}
