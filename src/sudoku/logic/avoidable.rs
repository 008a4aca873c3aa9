//! Avoidable rectangles. Digits that the solver placed could have been swapped as freely as
//! candidates, so no rectangle without a clue may end up with two digits. Classic Sudoku only.

use super::{
    Board, Focus, Reason,
    step::{Findings, Pattern},
};
use crate::sudoku::{Candidate, Cell, CellSet, DigitSet};

pub fn find(board: &Board, findings: &mut Findings) {
    let entered = board.digits().filled() - board.clues();
    for a in entered {
        for b in (entered & a.peers()).iter().filter(|&b| a < b) {
            for line in 0..9 {
                let across = |cell: Cell| match (a.row() == b.row(), a.column() == b.column()) {
                    (true, _) => Cell::at(line, cell.column()),
                    (_, true) => Cell::at(cell.row(), line),
                    _ => None,
                };
                // Two boxes: the rectangle leaves its first box one way only.
                if let (Some(c), Some(d)) = (across(a), across(b))
                    && c != a
                    && (a.box_index() == b.box_index()) != (a.box_index() == c.box_index())
                {
                    conclude(board, findings, [a, b, c, d]);
                }
            }
        }
    }
}

/// `a` and `b` are filled. The deadly pattern has the digit of `b` in `c`, and that of `a` in `d`.
fn conclude(board: &Board, findings: &mut Findings, [a, b, c, d]: [Cell; 4]) {
    let (digits, cells) = (board.digits(), CellSet::from_iter([a, b, c, d]));
    let (Some(x), Some(y)) = (digits[a], digits[b]) else {
        return;
    };
    let deadly = [(c, y), (d, x)].map(|(cell, digit)| Candidate { cell, digit });
    let is_open = deadly.map(|it| board.candidates().contains(it));
    let is_placed = deadly.map(|it| digits[it.cell] == Some(it.digit));
    if cells.intersects(board.clues()) {
        return;
    }
    let open = cells & board.empty_cells();
    let pair = DigitSet::from_iter([x, y]);
    let describe = |way_out| {
        let reason = Reason::AvoidableRectangle {
            filled: cells - open,
            open,
            pair,
            way_out,
        };
        Pattern::new(Focus::Cells(cells), reason)
            .cells(cells)
            .primary(board.among(open, pair))
            .secondary(board.among(open, DigitSet::ALL))
    };
    for last in (0..2).filter(|&it| is_open[it] && is_placed[1 - it]) {
        findings.remove(deadly[last].into(), &|| describe(None));
    }
    let extras = deadly.map(|it| board.notes()[it.cell] - it.digit.into());
    if let Some(digit) = (extras[0] | extras[1])
        .single()
        .filter(|_| is_open == [true; 2])
    {
        findings.remove(board.seeing(open, digit), &|| describe(Some(digit)));
    }
}
