//! Solving a puzzle, and the saved progress through a collection.

mod action;
mod analysis;
mod bookmark;
mod defence;
mod help;
mod look;
mod pieces;
mod preferences;
mod progress;
mod prompt;
mod punishment;
mod scene;
mod session;

pub use action::{Action, Event, Hint, Moved, Pending, Search};
pub use bookmark::Bookmark;
pub use help::HintStage;
pub use look::{BoardLook, Colours, PieceStyle};
pub use pieces::{PieceSet, Token};
pub use preferences::{LastPlayed, Preferences, RatedLevel};
pub use progress::Progress;
pub use prompt::{Effort, Note, Prompt, Remark};
pub use scene::{Choice, Mark, Scene};
pub use session::{Outcome, Session};
