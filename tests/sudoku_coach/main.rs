//! The Sudoku coach: hints page by page, their arrows, drills, standings and debriefs.

mod arrows;
mod debrief;
mod drills;
mod hints;
#[allow(dead_code, reason = "the tests of play use the rest")]
#[path = "../sudoku_play/player.rs"]
mod player;
#[allow(dead_code, reason = "the tests of play use the rest")]
#[path = "../sudoku_play/screen.rs"]
mod screen;
mod standings;
#[path = "../support/tab.rs"]
mod tab;
