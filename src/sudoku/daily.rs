//! The level of each day's puzzle.

use super::Level;
use crate::common::daily::Day;

/// It rises through the week, from Monday to Sunday.
pub fn daily_level(day: Day) -> Level {
    let number = [2, 3, 4, 5, 6, 7, 9][usize::from(day.weekday())];
    Level::new(number).unwrap_or(Level::EASIEST)
}
