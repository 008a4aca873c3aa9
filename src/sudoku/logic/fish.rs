//! X-Wing, Swordfish and Jellyfish: so many lines that hold a digit in just so many crossing ones.

use super::{
    Board, Focus, combinations,
    step::{Findings, Pattern},
};
use crate::sudoku::{CellSet, Digit, House, words};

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

    fn noun(self) -> &'static str {
        if self.are_rows { "rows" } else { "columns" }
    }

    fn name(self) -> String {
        format!(
            "{} {}",
            self.noun(),
            words::and(self.numbers().map(|line| line + 1))
        )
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
                    let lost = (places & cover.cells() & fins.common_peers()) - own;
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
    let (bases, covers) = (base.name(), cover.name());
    let reason = if fins.is_empty() {
        format!(
            "In {bases}, the {digit}s fit only in {covers}. Each of those {} needs its own, \
             so together they supply the {digit}s of all those {}.",
            base.noun(),
            cover.noun(),
        )
    } else {
        format!(
            "In {bases}, the {digit}s fit only in {covers}, apart from the fin at {}. Either the \
             fin holds {digit}, or those {} supply the {digit}s of all those {}. Whatever both \
             would rule out can go.",
            words::and(fins),
            base.noun(),
            cover.noun(),
        )
    };
    Pattern::new(Focus::Digit(digit), reason)
        .houses(base.houses())
        .secondary(board.among(fins, digit))
        .primary(board.among(base.cells(), digit))
}
