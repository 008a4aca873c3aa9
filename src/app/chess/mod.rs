//! Playing chess puzzles.

pub mod restore;
