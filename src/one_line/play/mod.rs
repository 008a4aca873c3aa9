//! Playing a level: the judge of a line, the state of a game, and what is saved between games.

mod contacts;
mod hint;
mod judge;
mod pull;
mod saved;
mod state;
mod stroke;
pub mod survey;
pub mod thin;
mod trail;

pub use contacts::{Contacts, Report, Tool};
pub use hint::{Advice, Hint, HintStage};
pub use judge::{Judge, Mark, Outcome, Sight, Tolerance, Violation, ViolationKind, replay};
pub use saved::{
    Comparison, Endless, Lines, Preferences, Progress, Results, RunId, SideProgress, Tally,
};
pub use state::{Action, Event, GameState, Input, Phase, Remaining, Stride};
