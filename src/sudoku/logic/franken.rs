//! Franken fish, in which boxes stand in for some of the lines. They may have fins.
//!
//! There are too many to try blindly, so they are sought only for a candidate that no full
//! placing of its digit can use. The geometry is that of classic Sudoku.

use super::{
    Board, Focus, Reason,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{Cell, CellSet, Digit, House};

const LARGEST: usize = 4;

pub fn find(board: &Board, findings: &mut Findings) {
    for digit in Digit::all() {
        for target in unusable(board.places(digit)) {
            for in_rows in [true, false] {
                let places = board.places(digit);
                let is_base = |house: &House| {
                    let fits = match house {
                        House::Row(_) => in_rows,
                        House::Column(_) => !in_rows,
                        _ => true,
                    };
                    fits && house.cells().intersects(places) && !house.cells().contains(target)
                };
                let choices: Vec<_> = House::ALL.into_iter().filter(is_base).collect();
                let mut fish = Fish {
                    board,
                    digit,
                    target,
                    in_rows,
                    base: Vec::new(),
                    cover: Vec::new(),
                };
                fish.grow_base(&choices, CellSet::EMPTY, findings);
            }
        }
    }
}

/// The `places` that belong to no way of giving every row its digit.
fn unusable(places: CellSet) -> CellSet {
    fn complete(rows: &[House], open: CellSet) -> Option<CellSet> {
        let Some((row, rest)) = rows.split_first() else {
            return Some(CellSet::EMPTY);
        };
        let mut choices = (open & row.cells()).iter();
        choices.find_map(|cell| Some(complete(rest, open - cell.peers())? | cell.into()))
    }
    let rows = (0..9).map(House::Row);
    let rows: Vec<_> = rows.filter(|row| row.cells().intersects(places)).collect();
    let mut left = places;
    for cell in places {
        if left.contains(cell) {
            left -= complete(&rows, places - cell.peers()).unwrap_or_default();
        }
    }
    left
}

struct Fish<'a> {
    board: &'a Board,
    digit: Digit,
    /// The candidate to remove. Any that see it can be fins.
    target: Cell,
    in_rows: bool,
    base: Vec<House>,
    cover: Vec<House>,
}

impl Fish<'_> {
    fn effort(&self, findings: &Findings, size: usize) -> Effort {
        let tenths = findings.least().tenths + 2 * size.saturating_sub(2) as u8;
        Effort { tenths, size }
    }

    fn grow_base(&mut self, choices: &[House], own: CellSet, findings: &mut Findings) {
        if self.base.len() >= 2 {
            for house in self.crossing(self.target) {
                if house.cells().intersects(own) {
                    self.cover = vec![house];
                    self.grow_cover(own - self.target.peers(), findings);
                }
            }
        }
        let size = self.base.len() + 1;
        if size > LARGEST || !findings.wants(self.effort(findings, size)) {
            return;
        }
        for (index, &house) in choices.iter().enumerate() {
            let places = self.board.places_in(house, self.digit);
            // A place in two of the base would count twice, so it has to be a fin.
            if (places & own).is_subset(self.target.peers()) {
                self.base.push(house);
                self.grow_base(&choices[index + 1..], own | places, findings);
                self.base.pop();
            }
        }
    }

    fn crossing(&self, cell: Cell) -> [House; 2] {
        let [row, column, block] = cell.houses();
        [if self.in_rows { column } else { row }, block]
    }

    fn grow_cover(&mut self, uncovered: CellSet, findings: &mut Findings) {
        match (uncovered.first(), self.cover.len() == self.base.len()) {
            (None, true) => self.conclude(findings),
            (Some(cell), false) => {
                for house in self.crossing(cell) {
                    if !self.base.contains(&house) {
                        self.cover.push(house);
                        self.grow_cover(uncovered - house.cells(), findings);
                        self.cover.pop();
                    }
                }
            }
            _ => {}
        }
    }

    fn conclude(&self, findings: &mut Findings) {
        let (board, digit) = (self.board, self.digit);
        let mut houses = self.base.iter().chain(&self.cover);
        if !houses.any(|house| matches!(house, House::Box(_))) {
            return;
        }
        let ([own, overlap], [covered, _]) = (self.places(&self.base), self.places(&self.cover));
        let fins = (own - covered) | overlap;
        let removed = board.among((covered - own) & fins.common_peers(), digit);
        findings.offer(
            self.effort(findings, self.base.len()),
            removed,
            None,
            &|| {
                let reason = Reason::FrankenFish {
                    digit,
                    base: self.base.clone(),
                    cover: self.cover.clone(),
                    fins,
                };
                Pattern::new(Focus::Digit(digit), reason)
                    .houses(self.base.iter().copied())
                    .secondary(board.among(fins, digit))
                    .primary(board.among(own, digit))
            },
        );
    }

    /// The places in any of `houses`, and those in more than one.
    fn places(&self, houses: &[House]) -> [CellSet; 2] {
        let each = houses
            .iter()
            .map(|&it| self.board.places_in(it, self.digit));
        each.fold([CellSet::EMPTY; 2], |[any, several], places| {
            [any | places, several | (any & places)]
        })
    }
}
