//! A cell with one candidate, or a digit with one place.

use super::{
    Board, Focus, Reason,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{Candidate, CellSet, Digit, House};

/// A single in a row or column is harder to spot than one in a box.
const IN_A_LINE: Effort = Effort::rated(15);

pub fn full_house(board: &Board, findings: &mut Findings) {
    for &house in board.houses() {
        if let Some(cell) = (board.empty_cells() & house.cells()).single()
            && let Some(digit) = board.notes()[cell].single()
        {
            findings.place(findings.least(), Candidate { cell, digit }, &|| {
                let reason = Reason::FullHouse { cell, house };
                Pattern::new(Focus::House(house), reason)
                    .houses([house])
                    .cells(cell.into())
            });
        }
    }
}

pub fn hidden(board: &Board, findings: &mut Findings) {
    for &house in board.houses() {
        let effort = match house.is_box() {
            true => findings.least(),
            false => IN_A_LINE,
        };
        if !findings.wants(effort) {
            return;
        }
        for digit in Digit::all() {
            if let Some(cell) = board.places_in(house, digit).single() {
                let single = Candidate { cell, digit };
                findings.place(effort, single, &|| describe_hidden(board, house, single));
            }
        }
    }
}

/// Picks out placed digits that shut the house's other cells, the most telling first.
fn describe_hidden(board: &Board, house: House, Candidate { cell, digit }: Candidate) -> Pattern {
    let twins = board.digits().digits().filter(|&(_, it)| it == digit);
    let twins: CellSet = twins.map(|(at, _)| at).collect();
    let mut open = (board.empty_cells() & house.cells()) - cell.into();
    let mut blockers = CellSet::EMPTY;
    while let Some(best) = twins
        .iter()
        .max_by_key(|&twin| (board.peers(twin) & open).len())
        && board.peers(best).intersects(open)
    {
        blockers.insert(best);
        open -= board.peers(best);
    }
    let reason = Reason::HiddenSingle {
        digit,
        house,
        blockers,
        needs_notes: !open.is_empty(),
    };
    Pattern::new(Focus::DigitIn(digit, house), reason)
        .houses([house])
        .cells(blockers)
}

pub fn naked(board: &Board, findings: &mut Findings) {
    for cell in board.empty_cells() {
        if let Some(digit) = board.notes()[cell].single() {
            findings.place(findings.least(), Candidate { cell, digit }, &|| {
                let needs_notes =
                    !board.rules().is_classic() || board.digits().allowed(cell).len() != 1;
                let reason = Reason::NakedSingle { cell, needs_notes };
                Pattern::new(Focus::Cells(cell.into()), reason)
                    .houses(board.houses_of(cell).iter().copied())
                    .cells(cell.into())
            });
        }
    }
}
