//! What happens next: games in progress, modes, dailies, libraries, backup and restore.
//!
//! It is plain Rust. A [`flow::Flow`] takes an intent and gives effects, which the page carries out.

pub mod analysis;

pub mod backup;

pub mod chess;

pub mod daily;

pub mod failure;

pub mod flow;

pub mod library;

pub mod mistakes;

pub mod packs;

pub mod one_line;

pub mod saves;

pub mod sudoku;
pub mod sudoku_import;
