//! Each day's Killer. It comes from a list and not from the generator, which is free to change.

use crate::{common::daily::Day, sudoku::Level};

/// Monday 1 February 2027.
const FIRST_DAY: i64 = 20_850;

pub fn first_day() -> Day {
    Day::from_number(FIRST_DAY)
}

/// It rises through the week, from Monday to Sunday.
pub fn level(day: Day) -> Level {
    let number = [1, 2, 2, 3, 3, 4, 5][usize::from(day.weekday())];
    Level::new(number).unwrap_or(Level::EASIEST)
}

/// The Killer of `day`. Each time round the list, its puzzles come in another of their forms.
#[cfg(feature = "engines")]
pub fn killer(day: Day) -> Option<super::VariantPuzzle> {
    use super::generate::{disguise, unpack};

    /// Whole weeks, from Monday to Sunday. A date's puzzle never changes, so neither may this file.
    const LIST: &str = include_str!("../../../puzzles/sudoku/variants/daily-killer.txt");
    const LENGTH: usize = 53 * 7;

    let days = usize::try_from(day.number() - FIRST_DAY).ok()?;
    let draft = unpack(LIST.lines().nth(days % LENGTH)?)?;
    // 13 shares no factor with 16, and makes the first return a turned one with other digits.
    let form = (days / LENGTH * 13 % 16) as u8;
    Some(disguise(&draft, form).at(level(day)))
}
