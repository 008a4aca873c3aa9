//! Collections of puzzles: reading players' files, keeping them, and finding a puzzle in them.

#[cfg(feature = "engines")]
pub mod export;
#[cfg(feature = "engines")]
mod identity;
#[cfg(feature = "engines")]
pub mod import;
pub mod markdown;
pub mod query;
pub mod report;
pub mod scroll;
#[cfg(feature = "engines")]
pub mod shelf;
