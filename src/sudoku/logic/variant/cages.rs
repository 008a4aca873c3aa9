//! What the combinations of a Killer cage rule out, in the cage and around it.

use super::{Board, Effort, Findings, Focus, offer_narrowed, pattern};
use crate::sudoku::{
    CellSet, Digit, DigitSet, Notes,
    rules::sums::{Combinations, total},
    variant::{CageClue, VariantReason},
};

/// The empty cells of a cage, and the ways in which they can make up its sum.
struct Open {
    cage: CageClue,
    cells: CellSet,
    rest: u8,
    combinations: Combinations,
}

impl Open {
    fn all(board: &Board) -> impl Iterator<Item = Self> + use<'_> {
        board.rules().cages().filter_map(|cage| {
            let (area, sum) = (cage.area(), cage.sum?);
            let cells = Some(area & board.empty_cells()).filter(|it| !it.is_empty())?;
            let placed = (area - cells).iter().filter_map(|it| board.digits()[it]);
            let rest = sum.checked_sub(total(placed.collect()))?;
            let fitting = Combinations::fitting(cells, board.notes());
            Some(Self {
                cage: CageClue { cells: area, sum },
                cells,
                rest,
                combinations: fitting.and(Combinations::totalling(rest)),
            })
        })
    }

    fn left_by(&self, combinations: Combinations, board: &Board) -> Notes {
        let mut left = *board.notes();
        combinations.narrow(self.cells, &mut left);
        left
    }
}

pub fn combinations(board: &Board, findings: &mut Findings) {
    for open in Open::all(board) {
        let (size, is_one_set) = (open.cells.len(), open.combinations.iter().count() == 1);
        let tenths = match size {
            1 => findings.least().tenths,
            _ if is_one_set => 16,
            2 => 18,
            3 => 22,
            4 => 26,
            _ => 30,
        };
        let effort = Effort { tenths, size };
        if !findings.wants(effort) {
            continue;
        }
        let left = open.left_by(open.combinations, board);
        offer_narrowed(board, findings, effort, (open.cells, &left), &|| {
            let reason = VariantReason::CageCombinations {
                cage: open.cage,
                open: open.cells,
                rest: open.rest,
                combinations: open.combinations.listed(),
            };
            pattern(Focus::Cells(open.cells), reason).cells(open.cage.cells)
        });
    }
}

/// A digit that a cage must hold, by its combinations or because a house has no other place for it.
pub fn digit(board: &Board, findings: &mut Findings) {
    for open in Open::all(board) {
        let (cage, certain) = (open.cage, open.combinations.common_digits());
        for digit in certain {
            let places = board.places(digit) & open.cells;
            findings.remove(board.seeing(places, digit), &|| {
                let reason = VariantReason::CageHolds {
                    cage,
                    digit,
                    places,
                };
                pattern(Focus::Cells(open.cells), reason)
                    .cells(cage.cells)
                    .primary(board.among(places, digit))
            });
        }
        for digit in board.digits_in(open.cells) - certain {
            supplied(board, findings, &open, digit);
        }
    }
}

fn supplied(board: &Board, findings: &mut Findings, open: &Open, digit: Digit) {
    let (cage, effort) = (open.cage, Effort::rated(31));
    let confines = |house: &_| {
        let places = board.places_in(*house, digit);
        !places.is_empty() && places.is_subset(open.cells)
    };
    let Some(house) = board.houses().iter().copied().find(confines) else {
        return;
    };
    let with_it = open.combinations.iter().filter(|set| set.contains(digit));
    let left = open.left_by(with_it.collect(), board);
    findings.offer(effort, board.lost(open.cells, &left), None, &|| {
        let reason = VariantReason::CageSupplies { cage, digit, house };
        pattern(Focus::DigitIn(digit, house), reason)
            .houses([house])
            .cells(cage.cells)
            .primary(board.among(house.cells(), digit))
    });
}

/// Combinations that would take from a cell, or from another cage, all that it could hold.
pub fn clash(board: &Board, findings: &mut Findings) {
    let cages: Vec<Open> = Open::all(board).collect();
    for open in &cages {
        // For each digit, the cells that lose it if the cage holds it.
        let shut = |digit| board.common_peers(board.places(digit) & open.cells) - open.cells;
        let shut: Vec<CellSet> = Digit::all().map(shut).collect();
        let near = (board.digits_in(open.cells).iter())
            .fold(CellSet::EMPTY, |all, it| all | shut[it.index()]);
        let cells = (near & board.empty_cells())
            .iter()
            .map(|cell| (cell.into(), Combinations::ALL));
        let others = cages
            .iter()
            .filter(|it| it.cells.intersects(near) && it.cells.len() > 1);
        for (victim, needs) in cells.chain(others.map(|it| (it.cells, it.combinations))) {
            let effort = Effort {
                tenths: findings.least().tenths + if victim.len() > 1 { 4 } else { 0 },
                size: open.cells.len() + victim.len(),
            };
            if !findings.wants(effort) {
                continue;
            }
            let starves = |set: &DigitSet| {
                let mut left = *board.notes();
                for cell in victim {
                    left[cell] -= set
                        .iter()
                        .filter(|it| shut[it.index()].contains(cell))
                        .collect();
                }
                Combinations::fitting(victim, &left).and(needs).is_empty()
            };
            let clashing: Combinations = open.combinations.iter().filter(starves).collect();
            if clashing.is_empty() {
                continue;
            }
            let left = open.left_by(open.combinations.except(clashing), board);
            findings.offer(effort, board.lost(open.cells, &left), None, &|| {
                let reason = VariantReason::CageClash {
                    cage: open.cage,
                    combinations: clashing.listed(),
                    victim,
                };
                pattern(Focus::Cells(open.cells), reason)
                    .cells(open.cage.cells)
                    .secondary(board.among(victim, DigitSet::ALL))
            });
        }
    }
}
