//! BUG+1. A bivalue universal grave has two candidates in every cell, and two places for every
//! digit in every house. Its solutions come in pairs, so a proper puzzle never gets there.

use super::{
    Board, Focus, Reason,
    step::{Findings, Pattern},
};
use crate::sudoku::{Candidate, CellSet, Digit, House};

pub fn plus_one(board: &Board, findings: &mut Findings) {
    // Under other rules, the second solution of a pair may break one.
    if !board.rules().is_classic() {
        return;
    }
    let odd_cells = board.empty_cells() - board.cells_with(2);
    let Some(cell) = odd_cells
        .single()
        .filter(|&it| board.notes()[it].len() == 3)
    else {
        return;
    };
    for digit in board.notes()[cell] {
        let candidate = Candidate { cell, digit };
        let rest = board.candidates() - candidate.into();
        let is_paired = |places: CellSet| {
            House::ALL
                .iter()
                .all(|house| matches!((places & house.cells()).len(), 0 | 2))
        };
        if Digit::all().all(|it| is_paired(rest.cells(it))) {
            findings.place(findings.least(), candidate, &|| {
                let reason = Reason::BugPlusOne(candidate);
                Pattern::new(Focus::Cells(cell.into()), reason)
                    .houses(cell.houses())
                    .primary(candidate.into())
                    .secondary(board.among(cell.peers(), digit))
            });
        }
    }
}
