//! A few easy puzzles that the page carries, so that a first game need not wait for the generator.

use rand::seq::IndexedRandom;

use super::{Grid, Level, Puzzle, solve, symmetry::disguise_symmetric};
use crate::common::random::Random;

/// One to a line. The number of clues gives the level.
const STARTERS: &str = include_str!("../../puzzles/sudoku/starters.txt");

/// One of them in disguise, if there are any at `level`.
pub fn starter(level: Level, random: &mut Random) -> Option<Puzzle> {
    let listed = STARTERS.lines().filter_map(|line| line.parse().ok());
    let fits = |clues: &Grid| level.clues().contains(&clues.filled().len());
    let choices: Vec<Grid> = listed.filter(fits).collect();
    let clues = disguise_symmetric(choices.choose(random)?, random);
    Some(Puzzle {
        clues,
        solution: solve(&clues).unique()?,
        level,
    })
}
