//! One Line Too Many: levels, the rules of a line, the solver and the generator.

pub mod advice;
pub mod campaign;
pub mod geometry;
pub mod level;
pub mod making;
pub mod play;

pub use geometry::Point;
pub use level::{Element, ElementId, Kind, Level, LevelId, Puzzle};
