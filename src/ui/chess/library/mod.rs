//! The library of collections, and importing into it.

mod import_dialog;
mod import_options;
mod list;
mod manage;
mod page;
mod prose;
pub mod shelf;

pub use list::PuzzleList;
pub use page::LibraryPage;
pub use prose::{Markdown, SourceLink};
