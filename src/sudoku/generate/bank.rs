//! Puzzles that were found ahead of time, one to a line.

use crate::sudoku::Level;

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
