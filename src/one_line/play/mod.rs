//! Playing a level: the judge of a line, the state of a game, and what is saved between games.

mod hint;
mod judge;
mod saved;
mod state;
mod stroke;
pub mod survey;

pub use hint::{Advice, Hint, HintStage};
pub use judge::{Judge, Mark, Outcome, Sight, Tolerance, Violation, ViolationKind, replay};
pub use saved::{Endless, Preferences, Progress, RunId};
pub use state::{Action, Event, GameState, Input, Phase, Remaining, Stride};
