//! Sudoku's solvers, generator, hints and import.

mod corpus;
mod forge;
mod hints;
mod import;
mod levels;
mod solvers;
mod support;
mod techniques;
