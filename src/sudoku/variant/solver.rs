//! The exact solver for any rules: it narrows until nothing changes, and then tries a cell's digits.
//!
//! It chooses the cell with the fewest digits for the most dead ends that it has been part of.

use rand::seq::SliceRandom;

use super::innies::{Area, summed_cages};
use crate::{
    common::random::Random,
    sudoku::{
        Cell, CellSet, Digit, DigitSet, Grid, Notes, PerCell, Rules, Solutions,
        rules::{
            Constraint, open_notes,
            sums::{self, Term},
        },
    },
};

/// How many cells the solver looks at before it gives up: a few seconds' work.
pub const EFFORT_LIMIT: u64 = 150_000_000;
/// A sum by the rule of 45 over more cells than this costs more than it tells.
const MOST_SUMMED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfEffort;

/// A sum that follows from the cages.
struct Implied {
    cells: CellSet,
    terms: Vec<Term>,
    target: i32,
}

pub struct Solver<'a> {
    rules: &'a Rules,
    implied: Vec<Implied>,
    dead_ends: PerCell<u32>,
    effort_left: u64,
    random: Option<&'a mut Random>,
}

#[derive(Clone, Copy)]
struct State {
    notes: Notes,
    /// The cells whose digit has not yet been taken from their peers.
    open: CellSet,
}

/// The cells of the rule that could not be met.
type DeadEnd = CellSet;

impl<'a> Solver<'a> {
    pub fn new(rules: &'a Rules, effort: u64) -> Self {
        Self {
            rules,
            implied: implied_sums(rules),
            dead_ends: PerCell::from_fn(|_| 1),
            effort_left: effort,
            random: None,
        }
    }

    pub fn solve(&mut self, clues: &Grid) -> Result<Solutions, OutOfEffort> {
        Ok(match self.find(open_notes(clues), 2)?[..] {
            [] => Solutions::None,
            [only] => Solutions::One(only),
            [first, second, ..] => Solutions::Multiple(first, second),
        })
    }

    /// Whether every solution of `clues` has `digit` in `cell`.
    pub fn implies(&mut self, clues: &Grid, cell: Cell, digit: Digit) -> Result<bool, OutOfEffort> {
        let mut notes = open_notes(clues);
        notes[cell].remove(digit);
        Ok(self.find(notes, 1)?.is_empty())
    }

    /// A full grid that keeps the rules, if one turns up within the effort.
    pub fn fill(mut self, random: &'a mut Random) -> Option<Grid> {
        self.random = Some(random);
        self.find(open_notes(&Grid::EMPTY), 1).ok()?.pop()
    }

    fn find(&mut self, notes: Notes, most: usize) -> Result<Vec<Grid>, OutOfEffort> {
        let (open, mut found) = (CellSet::ALL, Vec::new());
        self.search(State { notes, open }, CellSet::ALL, most, &mut found)?;
        Ok(found)
    }

    fn search(
        &mut self,
        mut state: State,
        mut changed: CellSet,
        most: usize,
        found: &mut Vec<Grid>,
    ) -> Result<(), OutOfEffort> {
        while found.len() < most {
            if self.effort_left == 0 {
                return Err(OutOfEffort);
            }
            if let Err(cells) = self.settle(&mut state, changed) {
                cells.iter().for_each(|cell| self.dead_ends[cell] += 1);
                break;
            }
            let promise = |&cell: &Cell| {
                let choices = state.notes[cell].len() as u64;
                ((choices * choices) << 32) / u64::from(self.dead_ends[cell])
            };
            let Some(cell) = state.open.iter().min_by_key(promise) else {
                found.push(Grid::from_fn(|cell| state.notes[cell].first()));
                break;
            };
            let mut tried = state;
            tried.notes[cell] = self.choose(state.notes[cell]);
            changed = cell.into();
            self.search(tried, changed, most, found)?;
            state.notes[cell] -= tried.notes[cell];
        }
        Ok(())
    }

    fn choose(&mut self, digits: DigitSet) -> DigitSet {
        let Some(random) = &mut self.random else {
            return digits.first().into_iter().collect();
        };
        let mut all: Vec<Digit> = digits.iter().collect();
        all.shuffle(random);
        all.pop().into_iter().collect()
    }

    /// Follows up the `changed` cells, by the cheapest means first.
    fn settle(&mut self, state: &mut State, mut changed: CellSet) -> Result<(), DeadEnd> {
        let (mut for_scopes, mut for_sums) = (CellSet::EMPTY, CellSet::EMPTY);
        loop {
            let touched = self.singles(state, changed)?;
            (for_scopes, for_sums) = (for_scopes | touched, for_sums | touched);
            let before = state.notes;
            self.narrow_scopes(&mut state.notes, std::mem::take(&mut for_scopes))?;
            if state.notes == before {
                self.narrow_sums(&mut state.notes, std::mem::take(&mut for_sums))?;
            }
            if state.notes == before {
                return Ok(());
            }
            changed = Cell::all()
                .filter(|&it| state.notes[it] != before[it])
                .collect();
        }
    }

    /// Returns every cell that has changed, with those that had.
    fn singles(&mut self, state: &mut State, mut changed: CellSet) -> Result<CellSet, DeadEnd> {
        let (layout, State { notes, open }) = (self.rules.layout(), state);
        let mut all = CellSet::EMPTY;
        while !changed.is_empty() {
            let mut touched = CellSet::EMPTY;
            while let Some(cell) = changed.first() {
                changed.remove(cell);
                touched.insert(cell);
                if notes[cell].is_empty() {
                    return Err(cell.into());
                }
                if let Some(digit) = notes[cell].single().filter(|_| open.contains(cell)) {
                    open.remove(cell);
                    for peer in layout.peers(cell) & *open {
                        if notes[peer].contains(digit) {
                            notes[peer].remove(digit);
                            changed.insert(peer);
                        }
                    }
                }
            }
            all |= touched;
            let houses = layout.houses().iter().map(|house| house.cells());
            for cells in houses.filter(|cells| cells.intersects(touched)) {
                self.spend(3);
                changed |= hidden_singles(cells, *open, notes)?;
            }
        }
        Ok(all)
    }

    fn narrow_scopes(&mut self, notes: &mut Notes, changed: CellSet) -> Result<(), DeadEnd> {
        let rules = self.rules;
        for scope in rules
            .scopes()
            .iter()
            .filter(|it| it.cells.intersects(changed))
        {
            // The work of a long sum grows with the square of its cells.
            let size = scope.cells.len();
            self.spend(size * (size / 2).max(4));
            if !rules.narrow(scope, notes) {
                return Err(scope.cells);
            }
            if let Constraint::Cage(cage) = &scope.constraint {
                for digit in cage.combinations(notes).common_digits() {
                    let places = scope.cells.iter().filter(|&it| notes[it].contains(digit));
                    for peer in rules.layout().common_peers(places.collect()) {
                        notes[peer].remove(digit);
                    }
                }
            }
        }
        Ok(())
    }

    fn narrow_sums(&mut self, notes: &mut Notes, changed: CellSet) -> Result<(), DeadEnd> {
        for sum in self
            .implied
            .iter()
            .filter(|it| it.cells.intersects(changed))
        {
            self.effort_left = self.effort_left.saturating_sub(sum.cells.len() as u64 * 6);
            sums::narrow(&sum.terms, sum.target, notes);
            if sum.cells.iter().any(|cell| notes[cell].is_empty()) {
                return Err(sum.cells);
            }
        }
        Ok(())
    }

    fn spend(&mut self, cells: usize) {
        self.effort_left = self.effort_left.saturating_sub(cells as u64);
    }
}

/// Puts each digit that has one place in a house there. Returns the cells that it changed.
fn hidden_singles(house: CellSet, open: CellSet, notes: &mut Notes) -> Result<CellSet, DeadEnd> {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for cell in house {
        twice |= once & notes[cell];
        once |= notes[cell];
    }
    if once != DigitSet::ALL {
        return Err(house & open);
    }
    let mut changed = CellSet::EMPTY;
    for cell in house & open {
        match notes[cell] - twice {
            own if own.len() > 1 => return Err(house & open),
            own if own.is_empty() || own == notes[cell] => {}
            own => {
                notes[cell] = own;
                changed.insert(cell);
            }
        }
    }
    Ok(changed)
}

fn implied_sums(rules: &Rules) -> Vec<Implied> {
    let (cages, mut implied) = (summed_cages(rules), Vec::<Implied>::new());
    for area in Area::all(rules.layout()).take_while(|_| !cages.is_empty()) {
        for balance in area.balances(&cages, CellSet::ALL) {
            let cells = balance.cells();
            let most = if area.house_count() == 1 && balance.outies.is_empty() {
                8
            } else {
                MOST_SUMMED
            };
            if (1..=most).contains(&cells.len()) && implied.iter().all(|it| it.cells != cells) {
                implied.push(Implied {
                    cells,
                    terms: balance.terms(rules.layout()),
                    target: balance.target(area),
                });
            }
        }
    }
    implied
}
