//! The Leptos components. They turn input into actions and state into views, and hold no rules.

#[cfg(feature = "chess")]
pub mod chess;
#[cfg(feature = "one-line")]
pub mod one_line;
pub mod platform;
pub mod shell;
#[cfg(feature = "sudoku")]
pub mod sudoku;
pub mod today;
pub mod widgets;

pub use shell::start;
