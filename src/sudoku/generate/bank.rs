//! Puzzles that were found ahead of time, one to a line.

use super::disguise;
use crate::{
    common::{daily::Day, random::seeded},
    sudoku::{Grid, Level, Puzzle, daily_level, solve},
};

/// Whole weeks, from Monday to Sunday. A date's puzzle never changes, so neither may this file.
const DAILY: &str = include_str!("../../../puzzles/sudoku/daily.txt");

/// The bank of a level whose puzzles take too long to find on demand. Other levels have none.
pub fn banked(level: Level) -> Vec<&'static str> {
    let bank = match level.get() {
        8 => include_str!("../../../puzzles/sudoku/level-8.txt"),
        9 => include_str!("../../../puzzles/sudoku/level-9.txt"),
        10 => include_str!("../../../puzzles/sudoku/level-10.txt"),
        _ => "",
    };
    bank.lines().collect()
}

/// The puzzle of `day`. It comes from a list and not from the generator, which is free to change.
pub fn daily(day: Day) -> Puzzle {
    const A_MONDAY: i64 = 4;
    let lines: Vec<_> = DAILY.lines().collect();
    let line = lines[(day.number() - A_MONDAY).rem_euclid(lines.len() as i64) as usize];
    let listed: Grid = line.parse().expect("a test reads every daily");
    let clues = disguise(&listed, &mut seeded(day.seed("sudoku")));
    let solution = solve(&clues).unique().expect("a test solves every daily");
    Puzzle {
        clues,
        solution,
        level: daily_level(day),
    }
}
