//! The 81 cells, and sets of them.

use std::{
    fmt,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign},
};

use serde::{Deserialize, Serialize};

use super::House;

/// A cell of the grid. It prints as `r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    pub const FIRST: Self = Self(0);

    /// The cell at `index` in row order, from 0.
    #[inline]
    pub fn new(index: usize) -> Option<Self> {
        (index < 81).then_some(Self(index as u8))
    }

    /// The cell at `row` and `column`, both from 0.
    #[inline]
    pub fn at(row: usize, column: usize) -> Option<Self> {
        (row < 9 && column < 9).then(|| Self((row * 9 + column) as u8))
    }

    /// Every cell, in row order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The number of its box, from 0 at the top left, in row order.
    #[inline]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Its row, column and box.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [
            House::Row(self.row() as u8),
            House::Column(self.column() as u8),
            House::Box(self.box_index() as u8),
        ]
    }

    /// The 20 other cells that share a house with it.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    #[inline]
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell(index as u8).houses();
        let houses = row.cells().0 | column.cells().0 | block.cells().0;
        peers[index] = CellSet(houses & !(1 << index));
        index += 1;
    }
    peers
};

/// A set of cells, iterated in row order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CellSet(pub(super) u128);

impl CellSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0 |= 1 << cell.0;
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0 &= !(1 << cell.0);
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// The cell of a set of exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    #[inline]
    pub fn iter(self) -> Cells {
        Cells(self)
    }

    /// The cells that see every cell of this set.
    #[inline]
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |all, cell| all & cell.peers())
    }
}

/// The cells of a [`CellSet`].
#[derive(Clone, Debug)]
pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let add = |set, cell| set | Self::from(cell);
        cells.into_iter().fold(Self::EMPTY, add)
    }
}

/// Gives a newtype of bits `|` for union, `&` for intersection and `-` for difference.
macro_rules! set_operators {
    ($set:ident) => {
        set_operators!($set, BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
        set_operators!($set, BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a
            & b);
        set_operators!($set, Sub, sub, SubAssign, sub_assign, |a, b| a & !b);
    };
    ($set:ident, $op:ident, $name:ident, $assign:ident, $assign_name:ident,
     |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $set {
            type Output = Self;

            #[inline]
            fn $name(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for $set {
            #[inline]
            fn $assign_name(&mut self, other: Self) {
                *self = $op::$name(*self, other);
            }
        }
    };
}
pub(super) use set_operators;

set_operators!(CellSet);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_are_the_other_cells_of_the_same_houses() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            for other in Cell::all() {
                let shares = cell.row() == other.row()
                    || cell.column() == other.column()
                    || cell.box_index() == other.box_index();
                assert_eq!(cell.sees(other), shares && cell != other);
            }
        }
    }
}
