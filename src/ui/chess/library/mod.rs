//! The library of collections, and importing into it.

mod catalogue;
mod fields;
mod import_dialog;
mod import_options;
mod list;
mod manage;
mod page;
pub(super) mod parts;
mod prose;
pub mod shelf;

pub use list::PuzzleList;
pub use page::LibraryPage;
pub use prose::SourceLink;
