//! f-puzzles JSON, the format in which variants are exchanged, and the links that carry it.

mod decorations;
mod find;
pub mod link;
mod read;
mod values;
mod write;

pub use find::{Found, find};
pub use read::read;
pub use write::write;
