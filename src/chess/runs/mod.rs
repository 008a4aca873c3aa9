//! Storm, Streak and Cycles: runs of puzzles, with one try at each.
//!
//! A run is saved in [`InProgress`] with every move. Once it is over it moves to [`Results`], which
//! also holds the sets that Cycles goes through, and so is larger and seldom written.

mod in_progress;
mod kind;
mod results;
mod run;
mod scores;

pub use in_progress::InProgress;
pub use kind::RunKind;
pub use results::{Results, Set, SetId};
pub use run::{Drawn, Mark, Run, Verdict};
pub use scores::{Score, Scores};

use crate::common::time::Timestamp;

/// `now`, unless the clock has been set back since `earlier`.
fn later_than(earlier: Option<Timestamp>, now: Timestamp) -> Timestamp {
    earlier.map_or(now, |it| now.max(Timestamp(it.0.saturating_add(1))))
}
