//! Triptych: Sudoku, chess puzzles and One Line Too Many.
//!
//! The games and [`common`] are plain Rust, with time and randomness passed in. The browser layers
//! sit on top of them, behind the `app` and `worker` features.

pub mod chess;
pub mod common;
pub mod one_line;
pub mod sudoku;

#[cfg(feature = "web")]
pub mod jobs;
pub mod store;
#[cfg(feature = "app")]
pub mod ui;
