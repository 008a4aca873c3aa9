//! The Leptos components. They turn input into intents and state into views, and hold no rules.

mod chess;
mod game;
mod one_line;
mod packs;
mod runner;
mod saved;
mod shell;
mod sudoku;
mod today;
mod widgets;

pub use shell::start;
