//! Full grids, and puzzles made by taking clues out of them.

use rand::seq::SliceRandom;

use crate::{
    common::random::Random,
    sudoku::{Cell, Digit, Grid, House, Solutions, solve, solver::Bands},
};

pub fn random_solution(random: &mut Random) -> Grid {
    loop {
        // The boxes of a diagonal share no house, so any filling of them breaks no rule.
        let mut seed = Grid::EMPTY;
        for block in [0, 4, 8] {
            let mut digits: Vec<_> = Digit::all().collect();
            digits.shuffle(random);
            for (cell, digit) in House::Box(block).cells().iter().zip(digits) {
                seed[cell] = Some(digit);
            }
        }
        if let Solutions::One(full) | Solutions::Multiple(full, _) = solve(&seed) {
            // The solver tries low digits first; a disguise keeps that from showing.
            return super::disguise(&full, random);
        }
    }
}

/// Empties cells at random while the solution stays single, down to `count` clues if it can.
/// A `symmetric` puzzle's clues make the same pattern upside down.
pub fn dig(solution: &Grid, count: usize, symmetric: bool, random: &mut Random) -> Grid {
    let mut cells: Vec<_> = Cell::all().take(if symmetric { 41 } else { 81 }).collect();
    cells.shuffle(random);
    let (mut clues, mut left) = (*solution, 81);
    for cell in cells {
        let opposite = Cell::new(80 - cell.index()).filter(|&it| symmetric && it != cell);
        let emptied = [cell].into_iter().chain(opposite);
        if left < count + emptied.clone().count() {
            continue;
        }
        let mut fewer = clues;
        emptied.clone().for_each(|it| fewer[it] = None);
        if emptied.clone().all(|it| is_implied(&fewer, it, solution)) {
            clues = fewer;
            left -= emptied.count();
        }
    }
    clues
}

/// Whether every solution of `clues` agrees with `known` at `cell`.
pub(super) fn is_implied(clues: &Grid, cell: Cell, known: &Grid) -> bool {
    let mut bands = Bands::of(clues);
    known[cell]
        .into_iter()
        .for_each(|digit| bands.forbid(cell, digit));
    bands.search(&mut |_| false)
}
