//! Each day's puzzle. It comes from a list and not from the generator, which is free to change.

use super::{Level, Puzzle, disguise, solve};
use crate::common::{daily::Day, random::seeded};

/// Whole weeks, from Monday to Sunday, a puzzle to a line. A date's puzzle never changes, so neither
/// may this file.
pub const DAILY_LIST: &str = "puzzles/sudoku/daily.txt";
const LIST_LENGTH: usize = 105 * 7;

/// The puzzle of `day`, unless `list` is not the whole text of [`DAILY_LIST`].
pub fn daily(list: &str, day: Day) -> Option<Puzzle> {
    const A_MONDAY: i64 = 4;
    let index = (day.number() - A_MONDAY).rem_euclid(LIST_LENGTH as i64) as usize;
    let line = (list.lines().nth(index)).filter(|_| list.lines().count() == LIST_LENGTH)?;
    let clues = disguise(&line.parse().ok()?, &mut seeded(day.seed("sudoku")));
    Some(Puzzle {
        clues,
        solution: solve(&clues).unique()?,
        level: daily_level(day),
    })
}

/// It rises through the week, from Monday to Sunday.
pub fn daily_level(day: Day) -> Level {
    let number = [2, 3, 4, 5, 6, 7, 9][usize::from(day.weekday())];
    Level::new(number).unwrap_or(Level::EASIEST)
}
