//! The Leptos components. They turn input into actions and state into views, and hold no rules.

mod chess;
mod one_line;
mod platform;
mod shell;
mod sudoku;
mod today;
mod widgets;

pub use shell::start;
