//! A few cells of two or three candidates, one of which must hold a certain digit.

use super::{
    Board, Focus, Reason,
    step::{Findings, Pattern},
};
use crate::sudoku::{Candidate, Cell, CellSet, DigitSet};

/// The XY-Wing, whose pivot has two candidates, and the XYZ-Wing, whose pivot has three.
pub fn pivoted(board: &Board, findings: &mut Findings, pivot_size: usize) {
    let (notes, pairs) = (board.notes(), board.cells_with(2));
    for pivot in board.cells_with(pivot_size) {
        for (a, b) in two_of(pairs & board.peers(pivot)) {
            let Some(shared) = (notes[a] & notes[b]).single() else {
                continue;
            };
            let own = |wing: Cell| (notes[wing] - shared.into()).first();
            let (Some(x), Some(y)) = (own(a), own(b)) else {
                continue;
            };
            if notes[pivot] - shared.into() != DigitSet::from_iter([x, y]) {
                continue;
            }
            let cells = CellSet::from_iter([pivot, a, b]);
            findings.remove(board.seeing(cells & board.places(shared), shared), &|| {
                let reason = Reason::Wing {
                    pivot,
                    wings: [(a, x), (b, y)],
                    shared,
                    pivot_has_shared: pivot_size == 3,
                };
                Pattern::new(Focus::Cells(pivot.into()), reason)
                    .primary(board.among(cells, shared))
                    .secondary(board.among(cells, DigitSet::ALL))
                    .digit_link(x, pivot, a, false)
                    .digit_link(y, pivot, b, false)
            });
        }
    }
}

/// Two cells with the same two candidates, bridged by a strong link on one of them.
pub fn w(board: &Board, findings: &mut Findings) {
    let notes = board.notes();
    for (a, b) in
        two_of(board.cells_with(2)).filter(|&(a, b)| notes[a] == notes[b] && !board.sees(a, b))
    {
        let wings = CellSet::from_iter([a, b]);
        for bridge in notes[a] {
            let other = (notes[a] - bridge.into()).first().unwrap_or(bridge);
            let removed = board.seeing(wings, other);
            if removed.is_empty() {
                continue;
            }
            for (house, near_a, near_b) in board.conjugate_pairs(bridge) {
                if !board.sees(a, near_a) || !board.sees(b, near_b) {
                    continue;
                }
                findings.remove(removed, &|| {
                    let reason = Reason::WWing {
                        wings: [a, b],
                        bridge,
                        other,
                        house,
                    };
                    let at = |cell, digit| Candidate { cell, digit };
                    Pattern::new(Focus::Cells(wings), reason)
                        .houses([house])
                        .primary(board.among(wings, other))
                        .secondary(board.among(CellSet::from_iter([a, b, near_a, near_b]), bridge))
                        .link(at(a, other), at(a, bridge), true)
                        .digit_link(bridge, a, near_a, false)
                        .digit_link(bridge, near_a, near_b, true)
                        .digit_link(bridge, near_b, b, false)
                        .link(at(b, bridge), at(b, other), true)
                });
            }
        }
    }
}

fn two_of(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    let later = move |a| cells.iter().filter(move |&b| a < b).map(move |b| (a, b));
    cells.iter().flat_map(later)
}
