//! The workflows of Sudoku.

pub mod archive;
pub mod restore;
