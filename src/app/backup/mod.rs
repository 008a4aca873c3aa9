//! The player's data as a whole: backups, restores and resets.

mod arrival;
mod catalog;
#[cfg(feature = "engines")]
pub mod database;
pub mod download;
mod error;
pub mod file;
mod holdings;
mod merge;
mod preview;
pub mod recovery;
pub mod reminder;
mod replace;
pub mod reset;
pub mod restore;

pub use arrival::{Arrival, Item};
pub use catalog::SaveName;
pub use error::{BackupError, Failure};
pub use holdings::{Access, Collection, Commit, Contents, Holdings, Mode, Plan, Staged, Survey};
pub use merge::inventory;

/// Values of localStorage, by key.
pub type Texts = std::collections::BTreeMap<String, String>;
