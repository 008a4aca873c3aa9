//! Variant Sudoku: its rules, solvers, generators and formats.

mod corpus;
mod forge;
mod generating;
mod reading;
mod rules;
mod support;
