//! Puzzles made by taking clues out of a full grid, under any rules.

use super::{Draft, shuffled};
use crate::{
    common::random::Random,
    sudoku::{Cell, Grid, Rating, Rules, variant::Solver},
};

/// Some layouts of regions have no solution, and it is quicker to draw another than to prove that.
const EFFORT_TO_FILL: u64 = 100_000;
const EFFORT_TO_DIG: u64 = 1_000_000;

pub fn fill(rules: &Rules, random: &mut Random) -> Option<Grid> {
    Solver::new(rules, EFFORT_TO_FILL).fill(random)
}

/// Empties cells while the solution stays single, down to `fewest` clues, and then gives back what
/// steps up to `ceiling` need.
pub fn dig(
    rules: Rules,
    solution: Grid,
    fewest: usize,
    ceiling: Rating,
    random: &mut Random,
) -> Option<Draft> {
    let (mut clues, mut solver) = (solution, Solver::new(&rules, EFFORT_TO_DIG));
    for cell in shuffled(Cell::all(), random) {
        let mut fewer = clues;
        let digit = fewer[cell].take()?;
        if fewer.filled().len() >= fewest && solver.implies(&fewer, cell, digit) == Ok(true) {
            clues = fewer;
        }
    }
    let mut draft = Draft {
        rules,
        clues,
        solution,
    };
    give_clues(&mut draft, ceiling, random);
    Some(draft)
}

/// Adds a clue wherever steps up to `ceiling` run out.
pub fn give_clues(draft: &mut Draft, ceiling: Rating, random: &mut Random) {
    loop {
        let mut board = draft.board();
        board.solve_within(ceiling);
        match shuffled(board.empty_cells(), random).pop() {
            Some(cell) => draft.clues[cell] = draft.solution[cell],
            None => return,
        }
    }
}
