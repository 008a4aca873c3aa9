//! The documents that playing saves.

mod endless;
mod lines;
mod preferences;
mod progress;
mod results;
mod side;

pub use endless::{Endless, RunId};
pub use lines::Lines;
pub use preferences::Preferences;
pub use progress::Progress;
pub use results::{Comparison, Results, Tally};
pub use side::SideProgress;
