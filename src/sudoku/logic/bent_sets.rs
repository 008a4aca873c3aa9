//! As many cells as digits, spread over two houses: the WXYZ-Wing and Sue de Coq.

use super::{
    Board, Focus, Reason, cell_combinations, combinations,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{CellSet, Digit, DigitSet, House};

/// Four cells with four digits, of which only one could be used twice. That one must be used.
pub fn wxyz_wing(board: &Board, findings: &mut Findings) {
    combinations(DigitSet::ALL.bits(), 4, &mut |bits| {
        let digits = DigitSet::from_bits(bits);
        let others = (DigitSet::ALL - digits).iter();
        let fitting = others.fold(board.empty_cells(), |left, it| left - board.places(it));
        if fitting.len() < 4 {
            return;
        }
        // The hinge is a cell of both houses, so it sees the other three.
        for hinge in fitting {
            let wings = fitting & board.peers(hinge);
            if (3..=15).contains(&wings.len()) {
                cell_combinations(wings, 3, &mut |wings| {
                    conclude_wing(board, findings, wings | hinge.into(), digits);
                });
            }
        }
    });
}

fn conclude_wing(board: &Board, findings: &mut Findings, cells: CellSet, digits: DigitSet) {
    let can_repeat = |&digit: &Digit| {
        let places = cells & board.places(digit);
        (places.iter()).any(|it| !(places - it.into()).is_subset(board.peers(it)))
    };
    let loose = digits.iter().filter(can_repeat).collect::<DigitSet>();
    let Some(digit) = loose.single().filter(|_| board.digits_in(cells) == digits) else {
        return;
    };
    findings.remove(board.seeing(cells & board.places(digit), digit), &|| {
        let others = digits - loose;
        let reason = Reason::BentQuad {
            cells,
            digit,
            others,
        };
        Pattern::new(Focus::Cells(cells), reason)
            .primary(board.among(cells, digit))
            .secondary(board.among(cells, others))
    });
}

/// Some cells of a line or a box, with their digits.
type Part = (CellSet, DigitSet);

/// Cells where a box meets a line, with more in each, such that no digit can be used twice.
pub fn sue_de_coq(board: &Board, findings: &mut Findings) {
    for &block in board.boxes() {
        for &line in board.lines() {
            let shared = board.empty_cells() & block.cells() & line.cells();
            for size in 2..=3 {
                cell_combinations(shared, size, &mut |core| {
                    if board.digits_in(core).len() >= size + 2 {
                        around_core(board, findings, core, [line, block]);
                    }
                });
            }
        }
    }
}

fn around_core(board: &Board, findings: &mut Findings, core: CellSet, houses: [House; 2]) {
    let own = board.digits_in(core);
    // How many of the core's spare digits a part uses up.
    let takes = |&(cells, digits): &Part| cells.len().saturating_sub((digits - own).len());
    let spare = own.len() - core.len();
    let [in_line, in_box] = houses.map(|house| {
        let rest = (board.empty_cells() & house.cells()) - core;
        let mut parts = Vec::new();
        for size in 1..rest.len() {
            cell_combinations(rest, size, &mut |it| parts.push((it, board.digits_in(it))));
        }
        parts.retain(|part| (1..spare).contains(&takes(part)) && part.1.len() > part.0.len());
        parts
    });
    for a in &in_line {
        for b in in_box.iter().filter(|b| takes(a) + takes(b) == spare) {
            if a.0.intersects(b.0) || !(a.1 & b.1 & own).is_empty() {
                continue;
            }
            let cells = core | a.0 | b.0;
            let sides = [(houses[0], a, b), (houses[1], b, a)];
            let sides = sides.map(|(house, it, other)| (house, it.0, it.1 | (own - other.1)));
            let [from_line, from_box] =
                sides.map(|(house, part, digits)| board.among(house.cells() - core - part, digits));
            let effort = Effort {
                tenths: findings.least().tenths + 2 * cells.len().saturating_sub(4).min(4) as u8,
                size: cells.len(),
            };
            findings.offer(effort, from_line | from_box, None, &|| {
                Pattern::new(Focus::Cells(core), Reason::SueDeCoq { core, sides })
                    .houses(houses)
                    .primary(board.among(core | a.0, sides[0].2))
                    .secondary(board.among(cells, DigitSet::ALL))
            });
        }
    }
}
