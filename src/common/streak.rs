//! The old paths, for screens that have yet to move.

pub use crate::app::daily::{DailyLog, Game, Stage};
