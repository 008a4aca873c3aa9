//! Which puzzle belongs to a date. Neither collection's puzzles or order ever change.

use crate::common::daily::Day;

/// The dailies until the end of January 2027.
pub const MIX: &str = "daily-mix";
pub const MIX_COUNT: u32 = 366;
/// The dailies from then on: [`WEEK_COUNT`] for Mondays, as many harder ones for Tuesdays, and so on.
pub const WEEKS: &str = "daily-weeks";
pub const WEEK_COUNT: u32 = 52;

/// The [`Day::number`] of Monday, 1 February 2027.
const FIRST_MONDAY: i64 = 20_850;

/// The collections run from easy to hard. A long stride that shares no factor with their lengths
/// mixes them, and visits every puzzle before it repeats one.
const STRIDE: i64 = 139;

/// The collection of a day's puzzle, and its place there.
pub fn place(day: Day) -> (&'static str, u32) {
    let mixed = |turn: i64, count: u32| (turn * STRIDE).rem_euclid(count.into()) as u32;
    match day.number() - FIRST_MONDAY {
        ..0 => (MIX, mixed(day.number(), MIX_COUNT)),
        days => {
            let (week, weekday) = (days / 7, (days % 7) as u32);
            (WEEKS, weekday * WEEK_COUNT + mixed(week, WEEK_COUNT))
        }
    }
}

/// Whether a collection holds dailies, which no other mode may deal.
pub fn is_reserved(collection: &str) -> bool {
    [MIX, WEEKS].contains(&collection)
}
