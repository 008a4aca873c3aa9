//! One Line Too Many: levels, the rules of a line, the solver and the generator.

pub mod advice;
pub mod campaign;
pub mod drawing;
pub mod editor;
#[cfg(feature = "engines")]
pub mod generator;
pub mod geometry;
pub mod level;
pub mod my_levels;
pub mod play;
#[cfg(feature = "engines")]
pub mod solver;

pub use geometry::Point;
pub use level::{Element, ElementId, Kind, Level, LevelId, Puzzle, Rule};

use crate::common::time::Timestamp;

/// The date for a change, which must outrank the `last` one even if the clock has gone back.
fn stamp(last: Timestamp, now: Timestamp) -> Timestamp {
    now.max(Timestamp(last.0.saturating_add(1)))
}
