//! Collections of puzzles: reading players' files, keeping them, and finding a puzzle in them.
//!
//! A collection is read in chunks, whether it is [`bundled`] or `imported`. Each chunk has a list of
//! rows that says enough to filter and to list.

mod browse;
pub mod bundled;
pub mod default_text;
mod draw;
mod error;
#[cfg(feature = "engines")]
pub mod export;
#[cfg(feature = "engines")]
mod identity;
#[cfg(feature = "engines")]
pub mod import;
mod import_id;
#[cfg(feature = "engines")]
pub mod imported;
pub mod markdown;
pub mod own;
pub mod query;
pub mod report;
mod rows;

pub use draw::{Candidate, best_draw};
pub use error::{ImportFailure, LibraryError};
pub use import_id::ImportId;
