//! Playing a level: the judge of a line, the state of a game, and what is saved between games.

mod judge;

pub use judge::{Judge, Mark, Outcome, Tolerance, Violation, ViolationKind, replay};
