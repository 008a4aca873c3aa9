//! Two strong links of one digit, joined at one end, so that one of the far ends is true.

use super::{
    Board, Focus, Reason,
    step::{Findings, Pattern},
};
use crate::sudoku::{CellSet, Digit, House};

pub fn skyscraper(board: &Board, findings: &mut Findings) {
    two_lines(board, findings, |houses| {
        use House::{Column, Row};
        matches!(
            houses,
            [Row(_), Column(_), Row(_)] | [Column(_), Row(_), Column(_)]
        )
    });
}

pub fn kite(board: &Board, findings: &mut Findings) {
    two_lines(
        board,
        findings,
        |houses| matches!(houses, [House::Row(_), joint, House::Column(_)] if joint.is_box()),
    );
}

/// `has_shape` is given the first link's house, the joint's and the second link's.
fn two_lines(board: &Board, findings: &mut Findings, has_shape: fn([House; 3]) -> bool) {
    for digit in Digit::all() {
        let pairs = board.conjugate_pairs(digit);
        for &(first, start, a) in &pairs {
            for &(second, b, end) in pairs.iter().filter(|pair| board.sees(a, pair.1)) {
                let mut joints = board.houses_around(CellSet::from_iter([a, b]));
                let joint = joints.find(|&joint| has_shape([first, joint, second]));
                let cells = CellSet::from_iter([start, a, b, end]);
                let Some(joint) = joint.filter(|_| cells.len() == 4) else {
                    continue;
                };
                let ends = CellSet::from_iter([start, end]);
                let removed = board.seeing(ends, digit) - board.among(cells, digit);
                findings.remove(removed, &|| {
                    let reason = Reason::TwoLinks {
                        digit,
                        houses: [first, joint, second],
                        cells: [start, a, b, end],
                    };
                    Pattern::new(Focus::Digit(digit), reason)
                        .houses([first, second])
                        .primary(board.among(ends, digit))
                        .secondary(board.among(cells, digit))
                        .digit_link(digit, start, a, true)
                        .digit_link(digit, a, b, false)
                        .digit_link(digit, b, end, true)
                });
            }
        }
    }
}

/// One of the links is a box whose places for the digit form a cross.
pub fn empty_rectangle(board: &Board, findings: &mut Findings) {
    for digit in Digit::all() {
        for (line, near, far) in board.conjugate_pairs(digit) {
            let [near_row, near_column, _] = near.houses();
            let arm = match line {
                House::Row(_) => near_column,
                House::Column(_) => near_row,
                _ => continue,
            };
            for &block in board.boxes() {
                let places = board.places_in(block, digit);
                let (on_arm, rest) = (places & arm.cells(), places - arm.cells());
                let Some(entry) = on_arm
                    .first()
                    .filter(|_| !block.cells().intersects(line.cells()))
                else {
                    continue;
                };
                let crosses = |it: &House| (it.cells() & arm.cells()).len() == 1;
                let Some(other_arm) = board.houses_around(rest).find(crosses) else {
                    continue;
                };
                let lost = (other_arm.cells() & board.peers(far)) - block.cells();
                findings.remove(board.among(lost, digit), &|| {
                    let reason = Reason::EmptyRectangle {
                        digit,
                        line,
                        near,
                        far,
                        block,
                        arms: [arm, other_arm],
                    };
                    Pattern::new(Focus::Digit(digit), reason)
                        .houses([block, line])
                        .primary(board.among(rest | far.into(), digit))
                        .secondary(board.among(on_arm | near.into(), digit))
                        .digit_link(digit, far, near, true)
                        .digit_link(digit, near, entry, false)
                });
            }
        }
    }
}
