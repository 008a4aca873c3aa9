//! A position with its candidates, indexed both by cell and by digit.

use std::ops::{BitAnd, BitOr, Sub};

use super::Step;
use crate::sudoku::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Notes, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    /// Each of `digits` in each of `cells`.
    #[inline]
    pub fn of(cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Self {
        let (mut set, cells) = (Self::default(), cells.into());
        digits
            .into()
            .iter()
            .for_each(|digit| set.0[digit.index()] = cells);
        set
    }

    #[inline(always)]
    pub fn cells(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.cells(candidate.digit).contains(candidate.cell)
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].insert(candidate.cell);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a.intersects(*b))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(move |digit| {
            let cells = self.cells(digit).iter();
            cells.map(move |cell| Candidate { cell, digit })
        })
    }

    #[inline]
    fn zip(mut self, other: Self, combine: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = combine(*own, other);
        }
        self
    }
}

impl From<Candidate> for CandidateSet {
    #[inline]
    fn from(candidate: Candidate) -> Self {
        Self::of(candidate.cell, candidate.digit)
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, BitOr::bitor)
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, BitAnd::bitand)
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, Sub::sub)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    clues: CellSet,
    digits: Grid,
    notes: Notes,
    candidates: CandidateSet,
    empty: CellSet,
}

impl Board {
    /// A board of classic Sudoku.
    pub fn new(digits: &Grid) -> Self {
        Self::under(Rules::classic(), digits)
    }

    /// As [`Board::under`], where only `clues` were given and the other `digits` were found.
    pub fn resumed(rules: &Rules, clues: &Grid, digits: &Grid) -> Self {
        let clues = clues.filled();
        Self {
            clues,
            ..Self::under(rules, digits)
        }
    }

    /// Every empty cell starts with the digits that its peers allow.
    pub fn under(rules: &Rules, digits: &Grid) -> Self {
        let mut board = Self {
            rules: rules.clone(),
            clues: digits.filled(),
            digits: Grid::EMPTY,
            notes: Notes::from_fn(|_| DigitSet::ALL),
            candidates: CandidateSet([CellSet::ALL; 9]),
            empty: CellSet::ALL,
        };
        for (cell, digit) in digits.digits() {
            board.place(Candidate { cell, digit });
        }
        board
    }

    #[inline(always)]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The boxes, the rows, the columns, and then any that the rules add.
    #[inline(always)]
    pub(super) fn houses(&self) -> &[House] {
        self.rules.layout().houses()
    }

    /// The boxes, or the regions in their place.
    #[inline(always)]
    pub(super) fn boxes(&self) -> &[House] {
        &self.houses()[..9]
    }

    /// The rows and then the columns.
    #[inline(always)]
    pub(super) fn lines(&self) -> &[House] {
        &self.houses()[9..27]
    }

    /// The row, column and box of `cell`, and then any other house of it.
    #[inline(always)]
    pub(super) fn houses_of(&self, cell: Cell) -> &[House] {
        self.rules.layout().houses_of(cell)
    }

    /// The houses that hold every one of `cells`, the box first.
    #[inline(always)]
    pub(super) fn houses_around(&self, cells: CellSet) -> impl Iterator<Item = House> + use<'_> {
        self.rules.layout().houses_around(cells)
    }

    #[inline(always)]
    pub(super) fn peers(&self, cell: Cell) -> CellSet {
        self.rules.layout().peers(cell)
    }

    #[inline(always)]
    pub(super) fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peers(cell).contains(other)
    }

    #[inline(always)]
    pub(super) fn common_peers(&self, cells: CellSet) -> CellSet {
        self.rules.layout().common_peers(cells)
    }

    #[inline]
    pub(super) fn clues(&self) -> CellSet {
        self.clues
    }

    #[inline]
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    #[inline]
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    #[inline]
    pub fn candidates(&self) -> CandidateSet {
        self.candidates
    }

    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    #[inline(always)]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.notes[cell].remove(digit);
        self.candidates.0[digit.index()].remove(cell);
    }

    pub fn apply(&mut self, step: &Step) {
        step.removed.iter().for_each(|it| self.remove(it));
        step.placed.into_iter().for_each(|it| self.place(it));
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for peer in self.places(digit) & self.peers(cell) {
            self.remove(Candidate { cell: peer, digit });
        }
        for digit in self.notes[cell] {
            self.remove(Candidate { cell, digit });
        }
        self.digits[cell] = Some(digit);
        self.empty.remove(cell);
    }

    /// The cells where `digit` is a candidate.
    #[inline(always)]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.candidates.cells(digit)
    }

    #[inline(always)]
    pub(super) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The digits that are candidates in any of `cells`.
    #[inline]
    pub(super) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells
            .iter()
            .fold(DigitSet::EMPTY, |all, cell| all | self.notes[cell])
    }

    /// The candidates of `digits` in `cells`.
    #[inline]
    pub(super) fn among(
        &self,
        cells: impl Into<CellSet>,
        digits: impl Into<DigitSet>,
    ) -> CandidateSet {
        self.candidates & CandidateSet::of(cells, digits)
    }

    /// The candidates that go if one of `cells` holds `digit`.
    #[inline]
    pub(super) fn seeing(&self, cells: CellSet, digit: Digit) -> CandidateSet {
        CandidateSet::of(self.common_peers(cells) & self.places(digit), digit)
    }

    /// As [`Board::seeing`], with the other candidates of the cell when there is only one.
    #[inline]
    pub(super) fn rivals(&self, cells: CellSet, digit: Digit) -> CandidateSet {
        let others = |cell| CandidateSet::of(cell, self.notes[cell] - digit.into());
        self.seeing(cells, digit) | cells.single().map(others).unwrap_or_default()
    }

    /// The empty cells that have `count` candidates.
    pub(super) fn cells_with(&self, count: usize) -> CellSet {
        self.empty
            .iter()
            .filter(|&cell| self.notes[cell].len() == count)
            .collect()
    }

    /// The houses with just two places for `digit`, with those places in both orders.
    pub(super) fn conjugate_pairs(&self, digit: Digit) -> Vec<(House, Cell, Cell)> {
        let mut pairs = Vec::new();
        for &house in self.houses() {
            let mut places = self.places_in(house, digit).iter();
            if let (Some(a), Some(b), None) = (places.next(), places.next(), places.next()) {
                pairs.extend([(house, a, b), (house, b, a)]);
            }
        }
        pairs
    }
}
