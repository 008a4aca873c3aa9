//! Sudoku: the grid, its solvers and generators, and a game in play.

mod bit_set;
mod cell;
pub mod coach;
mod daily;
mod digit;
#[cfg(feature = "engines")]
pub mod generate;
mod grid;
pub mod hint;
mod house;
pub mod import;
mod level;
#[cfg(feature = "engines")]
pub mod logic;
mod marks;
pub mod play;
mod puzzle;
pub mod rules;
mod solver;
mod starter;
mod symmetry;
mod technique;
pub mod variant;

pub use cell::{Cell, CellSet, Cells};
pub use daily::{DAILY_LIST, daily, daily_level};
pub use digit::{Digit, DigitSet, Digits};
pub use grid::{Grid, NotAGrid, Notes, PerCell};
pub use house::House;
pub use level::{Level, Rating};
pub use marks::{Candidate, Link, Marks, Role};
pub use puzzle::Puzzle;
pub use rules::Rules;
pub use solver::{Solutions, solve};
pub use starter::starter;
pub use symmetry::disguise;
pub use technique::Technique;

/// A saved value that is not the digit, level or cell that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfRange;

/// serde asks for it. No player sees it.
impl std::fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}
