//! Triptych: Sudoku, chess puzzles and One Line Too Many.
//!
//! The games, [`app`] and [`common`] are plain Rust, with time and randomness passed in. The browser
//! layers sit on top of them, behind the `app` and `worker` features.

#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
#[macro_use]
pub mod i18n;

pub mod app;
pub mod chess;
pub mod common;
pub mod one_line;
pub mod sudoku;

#[cfg(feature = "web")]
pub mod jobs;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "web")]
pub mod store;
#[cfg(feature = "app")]
pub mod ui;
