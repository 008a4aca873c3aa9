//! Pairs, triples and quads: so many cells of a house that hold just so many digits.

use super::{
    Board, Focus, Reason, cell_combinations, combinations,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{Candidate, CellSet, Digit, DigitSet};

pub fn naked(board: &Board, findings: &mut Findings, size: usize) {
    let small = (2..=size).fold(CellSet::EMPTY, |all, count| all | board.cells_with(count));
    for &house in board.houses() {
        cell_combinations(small & house.cells(), size, &mut |cells| {
            let digits = board.digits_in(cells);
            if digits.len() != size {
                return;
            }
            let shared = board
                .houses_around(cells)
                .fold(CellSet::EMPTY, |all, it| all | it.cells());
            findings.remove(board.among(shared - cells, digits), &|| {
                let houses = board.houses_around(cells).collect();
                let reason = Reason::NakedSubset {
                    cells,
                    digits,
                    houses,
                };
                Pattern::new(Focus::House(house), reason)
                    .houses(board.houses_around(cells))
                    .primary(board.among(cells, digits))
            });
        });
    }
}

/// The easiest form of a pair or triple uncovers a single at once, and needs no notes.
pub fn hidden(board: &Board, findings: &mut Findings, size: usize) {
    let with_notes = Effort::rated([34, 40, 54][size - 2]);
    for &house in board.houses() {
        let places = |digit| board.places_in(house, digit);
        let scarce = Digit::all().filter(|&digit| (2..=size).contains(&places(digit).len()));
        combinations(scarce.collect::<DigitSet>().bits(), size, &mut |bits| {
            let digits = DigitSet::from_bits(bits);
            let cells = digits
                .iter()
                .fold(CellSet::EMPTY, |all, it| all | places(it));
            if cells.len() != size {
                return;
            }
            let others = board.digits_in(cells) - digits;
            let single = others.iter().find_map(|digit| {
                let cell = (places(digit) - cells).single().filter(|_| size < 4)?;
                Some(Candidate { cell, digit })
            });
            let effort = single.map_or(with_notes, |_| findings.least());
            findings.offer(effort, board.among(cells, others), single, &|| {
                let reason = Reason::HiddenSubset {
                    house,
                    cells,
                    digits,
                };
                Pattern::new(Focus::House(house), reason)
                    .houses([house])
                    .primary(board.among(cells, digits))
            });
        });
    }
}
