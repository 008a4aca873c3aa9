//! Sudoku: the grid, its solvers and generators, and a game in play.

pub mod play;
