//! Playing chess puzzles: the modes, the puzzle on the board, and the trainer's figures.

mod archive;
mod dealing;
mod events;
mod mode;
pub mod overview;
mod place;
pub mod play;
pub mod restore;
pub mod runs;
pub mod themes;

pub use archive::ArchiveFailure;
pub use dealing::{Halt, Lookup, Query};
pub use events::text_hint;
pub use mode::{LookThrough, Mode};
pub use place::{forget_collection, peek_progress};
