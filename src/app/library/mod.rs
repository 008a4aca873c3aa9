//! The chess library's workflows: its list of collections, importing, a collection's list of
//! puzzles, and the work that goes on in the background.

pub mod collections;
pub mod importing;
mod progress;
pub mod puzzle_list;
mod scroll;
pub mod upkeep;

pub use scroll::Scroll;
