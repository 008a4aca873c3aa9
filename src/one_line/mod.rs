//! One Line Too Many: levels, the rules of a line, the solver and the generator.

pub mod advice;
pub mod campaign;
#[cfg(feature = "engines")]
pub mod generator;
pub mod geometry;
pub mod level;
pub mod making;
pub mod play;
mod saving;
#[cfg(feature = "engines")]
pub mod solver;

pub use geometry::Point;
pub use level::{Element, ElementId, Kind, Level, LevelId, Puzzle};
