//! Solving a puzzle, and the saved progress through a collection.

mod action;
mod bookmark;
mod defence;
mod help;
mod notification;
mod pieces;
mod preferences;
mod progress;
mod prompt;
mod scene;
mod session;
pub mod speech;
mod study;

pub use action::{Action, Event, Hint, Pending};
pub use bookmark::Bookmark;
pub use notification::Notification;
pub use pieces::{PieceSet, Token};
pub use preferences::{LastPlayed, Preferences};
pub use progress::Progress;
pub use prompt::{Prompt, Tone};
pub use scene::{Choice, Mark, Scene};
pub use session::{Outcome, Session};
