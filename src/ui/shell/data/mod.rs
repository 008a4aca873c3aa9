//! The player's data as a whole: what is stored, backups, and resets.

mod backup;
mod catalog;
mod reset;
mod restore;
mod section;

pub use backup::download_backup;
pub use section::DataSection;
