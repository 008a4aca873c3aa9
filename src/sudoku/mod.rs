//! Sudoku: the grid, its solvers and generators, and a game in play.

mod bit_set;
mod cell;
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
mod solver;
#[cfg(feature = "engines")]
mod words;

pub use cell::{Cell, CellSet, Cells};
pub use daily::daily_level;
pub use digit::{Digit, DigitSet, Digits};
pub use grid::{Grid, NotAGrid, Notes, PerCell};
pub use house::House;
pub use level::{Level, Rating};
pub use marks::{Candidate, Link, Marks, Role};
pub use puzzle::Puzzle;
pub use solver::{Solutions, solve};
