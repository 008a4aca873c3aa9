//! Variant Sudoku: its rules, solvers, generators and formats.

mod corpus;
mod forge;
mod generating;
mod mutations;
mod reading;
mod rules;
mod support;
mod teaching;
