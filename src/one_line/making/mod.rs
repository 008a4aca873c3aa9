//! Levels that players make: the editor, the saved levels and share links.

mod camera;
mod commands;
mod draft;
mod editor;
mod file;
mod gesture;
mod handles;
pub mod link;
mod outline;
mod saved;
mod shelf;
mod snap;
mod status;
mod transform;

pub use camera::Camera;
pub use draft::{BOARD_SIDES, Draft, LevelKey};
pub use editor::{Action, Editor, Event, Fill, Refusal, Tool};
pub use file::{LevelFile, file_name};
pub use handles::{Grip, Handle};
pub use outline::Outline;
pub use saved::SavedDraft;
pub use shelf::{Import, Shelf, ShelfFull, Shelved};
pub use snap::grid_step;
pub use status::{Status, Tone};
