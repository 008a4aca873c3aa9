//! The law of leftovers. So many rows or columns hold the same digits as so many regions, so the
//! cells that only the lines have hold the same digits as those that only the regions have.

use std::cmp::Reverse;

use super::{Board, Effort, Findings, Focus, pattern};
use crate::sudoku::{Candidate, CellSet, Digit, DigitSet, House, variant::VariantReason};

const MOST_LEFT_OVER: usize = 7;

pub fn find(board: &Board, findings: &mut Findings) {
    if board.rules().regions().is_none() {
        return;
    }
    for parallel in board.lines().chunks(9) {
        for lines in (1..9).flat_map(|count| parallel.windows(count)) {
            let area = union(lines);
            let mut regions = board.boxes().to_vec();
            regions.sort_by_key(|region| Reverse((region.cells() & area).len()));
            let covered = union(&regions[..lines.len()]);
            compare(board, findings, lines, area - covered, covered - area);
        }
    }
}

fn union(houses: &[House]) -> CellSet {
    (houses.iter()).fold(CellSet::EMPTY, |all, house| all | house.cells())
}

fn compare(
    board: &Board,
    findings: &mut Findings,
    lines: &[House],
    innies: CellSet,
    outies: CellSet,
) {
    let effort = Effort {
        tenths: findings.least().tenths + 2 * innies.len().saturating_sub(2) as u8,
        size: lines.len(),
    };
    if !(1..=MOST_LEFT_OVER).contains(&innies.len()) || !findings.wants(effort) {
        return;
    }
    let describe = || {
        let reason = VariantReason::Leftovers {
            lines: lines.to_vec(),
            innies,
            outies,
        };
        pattern(Focus::Cells(innies | outies), reason)
            .houses(lines.iter().copied())
            .cells(innies | outies)
    };
    let placed = |cells: CellSet| cells.iter().filter_map(|cell| board.digits()[cell]);
    let lacking = |cells| DigitSet::ALL - board.digits_in(cells) - placed(cells).collect();
    let removed = board.among(innies, lacking(outies)) | board.among(outies, lacking(innies));
    findings.offer(effort, removed, None, &describe);
    for (here, there) in [(innies, outies), (outies, innies)] {
        let count = |cells, digit: Digit| placed(cells).filter(|&it| it == digit).count();
        for digit in placed(here).filter(|&it| count(here, it) > count(there, it)) {
            if let Some(cell) = (board.places(digit) & there).single() {
                findings.place(effort, Candidate { cell, digit }, &describe);
            }
        }
    }
}
