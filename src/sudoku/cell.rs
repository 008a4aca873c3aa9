//! The 81 cells, and sets of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{House, bit_set::bit_set};

/// A cell of the grid. It prints as `r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    pub const FIRST: Self = Self(0);

    /// The cell at `index` in row order, from 0.
    #[inline(always)]
    pub fn new(index: usize) -> Option<Self> {
        (index < 81).then_some(Self(index as u8))
    }

    /// The cell at `row` and `column`, both from 0.
    #[inline(always)]
    pub fn at(row: usize, column: usize) -> Option<Self> {
        (row < 9 && column < 9).then(|| Self((row * 9 + column) as u8))
    }

    /// Every cell, in row order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    #[inline(always)]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The cell so many rows down and columns to the right, if the grid reaches there.
    pub fn moved(self, rows: isize, columns: isize) -> Option<Self> {
        Self::at(
            self.row().checked_add_signed(rows)?,
            self.column().checked_add_signed(columns)?,
        )
    }

    /// The number of its box, from 0 at the top left, in row order.
    #[inline(always)]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Its row, column and box.
    #[inline(always)]
    pub const fn houses(self) -> [House; 3] {
        [
            House::Row(self.row() as u8),
            House::Column(self.column() as u8),
            House::Box(self.box_index() as u8),
        ]
    }

    /// The 20 other cells that share a house with it.
    #[inline(always)]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    #[inline(always)]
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

    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        self.intersects(cell.into())
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        *self |= cell.into();
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) {
        *self -= cell.into();
    }

    #[inline(always)]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn first(self) -> Option<Cell> {
        (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// The cells that see every cell of this set.
    #[inline(always)]
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |all, cell| all & cell.peers())
    }
}

impl From<Cell> for CellSet {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        // In wasm, shifting 128 bits by a variable takes a call.
        let bit = u128::from(1_u64 << (cell.0 % 64));
        Self(if cell.0 < 64 { bit } else { bit << 64 })
    }
}

bit_set!(CellSet, Cell, Cells);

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
