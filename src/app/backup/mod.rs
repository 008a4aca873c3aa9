//! The player's data as a whole: backups, restores and resets.

mod arrival;

pub use arrival::{Arrival, Item};
