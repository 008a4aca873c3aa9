//! Sudoku's solvers, generator, hints and import.

mod chains;
mod corpus;
mod drills;
mod forge;
mod hints;
mod import;
mod levels;
mod solvers;
mod support;
mod techniques;
