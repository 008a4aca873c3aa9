//! Unique rectangles and loops.
//!
//! A ring of empty cells that meets each of its houses twice cannot end up holding just two
//! digits: they could be swapped all round, and the puzzle would have two solutions.

use super::{
    Board, CandidateSet, Focus, Reason, cell_combinations,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{Cell, CellSet, DigitSet, House, hint::Escape};

/// Longer rings are too rare to be worth the search.
const LONGEST: usize = 10;

pub fn rectangle(board: &Board, findings: &mut Findings) {
    for ring in rings(board, 4, |ring| ring.is_promising(board)) {
        ring.conclude(board, findings);
    }
}

pub fn longer_loop(board: &Board, findings: &mut Findings) {
    for ring in rings(board, LONGEST, |ring| ring.is_promising(board)) {
        if ring.cells.len() > 4 {
            ring.conclude(board, findings);
        }
    }
}

/// A rectangle in which strong links at one corner would force the deadly pattern.
pub fn hidden(board: &Board, findings: &mut Findings) {
    for ring in rings(board, 4, |_| true) {
        for start in ring.cells - ring.roof(board) {
            let Some(corner) = (ring.cells - start.peers() - start.into()).single() else {
                continue;
            };
            let [row, column, _] = corner.houses();
            for digit in ring.pair {
                let places = board.places_in(row, digit) | board.places_in(column, digit);
                if places.is_subset(ring.cells) {
                    let other = ring.pair - digit.into();
                    findings.remove(board.among(corner, other), &|| {
                        ring.describe(board, Escape::Hidden { corner, digit })
                            .houses([row, column])
                    });
                }
            }
        }
    }
}

/// Two opposite corners hold only the pair, and one of its digits makes an X-Wing on all four.
pub fn type_six(board: &Board, findings: &mut Findings) {
    for ring in rings(board, 4, |ring| ring.roof(board).len() <= 2) {
        let roof = ring.roof(board);
        let &[a, b] = &roof.iter().collect::<Vec<_>>()[..] else {
            continue;
        };
        for side in (0..2).filter(|_| !a.sees(b)) {
            let lines = [a, b].map(|cell| cell.houses()[side]);
            let is_confined = |&digit: &_| {
                (lines.iter()).all(|&line| board.places_in(line, digit).is_subset(ring.cells))
            };
            for digit in ring.pair.iter().filter(is_confined) {
                findings.remove(board.among(roof, digit), &|| {
                    ring.describe(board, Escape::Diagonal { roof, digit, lines })
                        .houses(lines)
                });
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Ring {
    pair: DigitSet,
    cells: CellSet,
}

/// The rings of up to `longest` cells that start from a cell with two candidates.
fn rings(board: &Board, longest: usize, allows: impl Fn(Ring) -> bool) -> Vec<Ring> {
    let mut found = Vec::new();
    // Under other rules, swapping the two digits may break one.
    if !board.rules().is_classic() {
        return found;
    }
    for start in board.cells_with(2) {
        let pair = board.notes()[start];
        let holders = pair
            .iter()
            .fold(CellSet::ALL, |all, it| all & board.places(it));
        // The cells that would take one digit, and those that would take the other.
        let mut open = vec![[CellSet::from(start), CellSet::EMPTY]];
        while let Some(sides) = open.pop() {
            let cells = sides[0] | sides[1];
            let ring = Ring { pair, cells };
            match unbalanced(sides) {
                _ if !allows(ring) => {}
                None if !found.contains(&ring) => found.push(ring),
                Some((house, side)) if cells.len() < longest => {
                    let fits = |cell: &Cell| !cell.peers().intersects(sides[side]);
                    for cell in ((holders & house.cells()) - cells).iter().filter(fits) {
                        let mut grown = sides;
                        grown[side].insert(cell);
                        open.push(grown);
                    }
                }
                _ => {}
            }
        }
    }
    found
}

/// A house that has a cell of one side only, with the side that it lacks.
fn unbalanced(sides: [CellSet; 2]) -> Option<(House, usize)> {
    let mut houses = (sides[0] | sides[1]).iter().flat_map(Cell::houses);
    houses.find_map(|house| {
        Some((
            house,
            sides.iter().position(|it| !it.intersects(house.cells()))?,
        ))
    })
}

impl Ring {
    /// The cells with a way out: a candidate beyond the pair.
    fn roof(self, board: &Board) -> CellSet {
        self.cells
            .iter()
            .filter(|&cell| board.notes()[cell] != self.pair)
            .collect()
    }

    fn extras(self, board: &Board) -> DigitSet {
        board.digits_in(self.cells) - self.pair
    }

    fn is_promising(self, board: &Board) -> bool {
        self.roof(board).len() <= 2 || self.extras(board).len() == 1
    }

    fn effort(self, added: usize) -> Effort {
        let tenths = match self.cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        Effort::rated(tenths + added as u8)
    }

    fn conclude(self, board: &Board, findings: &mut Findings) {
        let (roof, effort) = (self.roof(board), self.effort(0));
        if let Some(cell) = roof.single() {
            return findings.offer(effort, board.among(cell, self.pair), None, &|| {
                self.describe(board, Escape::OneCell(cell))
            });
        }
        if let Some(digit) = self.extras(board).single() {
            findings.offer(effort, board.seeing(roof, digit), None, &|| {
                self.describe(board, Escape::OneDigit { roof, digit })
            });
        }
        if roof.len() == 2 {
            for house in House::around(roof) {
                self.confined_digit(board, findings, house);
                self.naked_subset(board, findings, house);
            }
        }
    }

    /// One of the roof's two cells must take one digit of the pair, so neither takes the other.
    fn confined_digit(self, board: &Board, findings: &mut Findings, house: House) {
        let roof = self.roof(board);
        for digit in self
            .pair
            .iter()
            .filter(|&it| board.places_in(house, it) == roof)
        {
            let other = self.pair - digit.into();
            findings.offer(self.effort(0), board.among(roof, other), None, &|| {
                self.describe(board, Escape::Confined { roof, digit, house })
                    .houses([house])
            });
        }
    }

    /// The roof's extra digits act as one cell, which can be part of a naked subset.
    fn naked_subset(self, board: &Board, findings: &mut Findings, house: House) {
        let (roof, extras) = (self.roof(board), self.extras(board));
        let others = (board.empty_cells() & house.cells()) - roof;
        for size in 1..=3 {
            cell_combinations(others, size, &mut |partners| {
                let digits = board.digits_in(partners) | extras;
                if digits.len() != size + 1 || !(digits & self.pair).is_empty() {
                    return;
                }
                let removed = board.among((partners | roof).common_peers(), digits);
                findings.offer(self.effort(size), removed, None, &|| {
                    let escape = Escape::Subset {
                        roof,
                        extras,
                        partners,
                        digits,
                        house,
                    };
                    let pattern = self.describe(board, escape);
                    pattern
                        .houses([house])
                        .secondary(board.among(partners, digits))
                });
            });
        }
    }

    fn describe(self, board: &Board, escape: Escape) -> Pattern {
        let reason = Reason::DeadlyPattern {
            cells: self.cells,
            pair: self.pair,
            escape,
        };
        Pattern::new(Focus::Cells(self.cells), reason)
            .primary(CandidateSet::of(self.cells, self.pair))
            .secondary(board.among(self.cells, DigitSet::ALL))
    }
}
