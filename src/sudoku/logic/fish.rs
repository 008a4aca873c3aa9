//! X-Wing, Swordfish and Jellyfish: so many lines that hold a digit in just so many crossing ones.

use super::{
    Board, Focus, Reason, combinations,
    step::{Findings, Pattern},
};
use crate::sudoku::{CellSet, Digit, House};

/// Some rows or some columns, a bit for each.
#[derive(Clone, Copy)]
struct Lines {
    are_rows: bool,
    bits: u16,
}

impl Lines {
    /// The rows or columns that have any of `cells`.
    fn through(cells: CellSet, are_rows: bool) -> Self {
        let lines = cells
            .iter()
            .map(|cell| if are_rows { cell.row() } else { cell.column() });
        let bits = lines.fold(0, |bits, line| bits | 1 << line);
        Self { are_rows, bits }
    }

    fn numbers(self) -> impl Iterator<Item = u8> {
        (0..9).filter(move |line| self.bits >> line & 1 == 1)
    }

    fn houses(self) -> impl Iterator<Item = House> {
        self.numbers().map(if self.are_rows {
            House::Row
        } else {
            House::Column
        })
    }

    fn cells(self) -> CellSet {
        self.houses()
            .fold(CellSet::EMPTY, |all, line| all | line.cells())
    }

    fn choose(self, size: usize, visit: &mut dyn FnMut(Self)) {
        combinations(self.bits, size, &mut |bits| visit(Self { bits, ..self }));
    }
}

pub fn plain(board: &Board, findings: &mut Findings, size: usize) {
    find(board, findings, size, false);
}

/// Sashimi fish, whose body has a gap where the fin is, count as finned.
pub fn finned(board: &Board, findings: &mut Findings, size: usize) {
    find(board, findings, size, true);
}

fn find(board: &Board, findings: &mut Findings, size: usize, with_fins: bool) {
    // Fins that share a box with their target add two crossing lines at most.
    let widths = if with_fins {
        size + 1..=size + 2
    } else {
        size..=size
    };
    for digit in Digit::all() {
        let places = board.places(digit);
        for are_rows in [true, false] {
            Lines::through(places, are_rows).choose(size, &mut |base| {
                let own = places & base.cells();
                let crossing = Lines::through(own, !are_rows);
                if !widths.contains(&(crossing.bits.count_ones() as usize)) {
                    return;
                }
                crossing.choose(size, &mut |cover| {
                    let fins = own - cover.cells();
                    let lost = (places & cover.cells() & board.common_peers(fins)) - own;
                    if !lost.is_empty() {
                        let describe = || describe(board, digit, base, cover, fins);
                        findings.remove(board.among(lost, digit), &describe);
                    }
                });
            });
        }
    }
}

fn describe(board: &Board, digit: Digit, base: Lines, cover: Lines, fins: CellSet) -> Pattern {
    let reason = Reason::Fish {
        digit,
        in_rows: base.are_rows,
        base: base.numbers().collect(),
        cover: cover.numbers().collect(),
        fins,
    };
    Pattern::new(Focus::Digit(digit), reason)
        .houses(base.houses())
        .secondary(board.among(fins, digit))
        .primary(board.among(base.cells(), digit))
}
