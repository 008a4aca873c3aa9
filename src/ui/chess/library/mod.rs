//! The library of collections, and importing into it.

mod fields;
mod import_dialog;
mod import_form;
mod import_outcome;
mod list;
mod manage;
mod page;
mod prose;
pub mod queries;
mod site;
mod upkeep;

pub use list::{Filters, PuzzleList};
pub use page::LibraryPage;
pub use prose::SourceLink;
pub use upkeep::resume_upkeep;
