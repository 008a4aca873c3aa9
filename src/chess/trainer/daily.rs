//! Which puzzle belongs to a date.

use crate::common::daily::Day;

/// A bundled collection whose puzzles and their order never change.
pub const COLLECTION: &str = "daily-mix";
pub const PUZZLE_COUNT: u32 = 366;

/// The collection runs from easy to hard. A long stride that shares no factor with its length
/// mixes them, and visits every puzzle before it repeats one.
const STRIDE: i64 = 139;

/// The place of a day's puzzle in [`COLLECTION`].
pub fn index(day: Day) -> u32 {
    (day.number() * STRIDE).rem_euclid(PUZZLE_COUNT.into()) as u32
}

/// Whether a collection holds dailies that are still to come, which no other mode may deal.
pub fn is_reserved(collection: &str) -> bool {
    collection == COLLECTION
}
