//! The three documents that playing saves.

mod endless;
mod preferences;
mod progress;

pub use endless::{Endless, RunId};
pub use preferences::Preferences;
pub use progress::Progress;
