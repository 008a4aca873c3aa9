//! Digits on the 9×9 grid.

use std::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet};

/// One value for each cell, indexed by [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PerCell<T>([[T; 9]; 9]);

/// A digit or nothing in each cell. Its text form is 81 characters, with `.` for an empty cell.
///
/// ```
/// use triptych::sudoku::Grid;
///
/// let grid: Grid = format!("55{}", ".".repeat(79)).parse().unwrap();
/// assert_eq!(grid.conflicts().len(), 2);
/// ```
pub type Grid = PerCell<Option<Digit>>;

/// A set of digits in each cell.
pub type Notes = PerCell<DigitSet>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAGrid;

impl<T> PerCell<T> {
    pub fn from_fn(mut value: impl FnMut(Cell) -> T) -> Self {
        let mut cells = Cell::all();
        let mut next = |_| value(cells.next().unwrap_or(Cell::FIRST));
        Self(std::array::from_fn(|_| std::array::from_fn(&mut next)))
    }

    pub fn rows(&self) -> &[[T; 9]; 9] {
        &self.0
    }
}

impl<T: Copy + Default> Default for PerCell<T> {
    fn default() -> Self {
        Self([[T::default(); 9]; 9])
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0.as_flattened()[cell.index()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0.as_flattened_mut()[cell.index()]
    }
}

impl Grid {
    pub const EMPTY: Self = Self([[None; 9]; 9]);

    /// The filled cells with their digits, in row order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all()
            .zip(self.0.as_flattened())
            .filter_map(|(cell, &digit)| Some((cell, digit?)))
    }

    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The digits that no peer of `cell` holds.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        DigitSet::ALL - cell.peers().iter().filter_map(|peer| self[peer]).collect()
    }

    /// Whether a peer of `cell` holds the same digit.
    pub fn conflicts_at(&self, cell: Cell) -> bool {
        self[cell].is_some_and(|digit| !self.allowed(cell).contains(digit))
    }

    pub fn conflicts(&self) -> CellSet {
        let repeated = self.census().repeated;
        let mut conflicts = CellSet::EMPTY;
        for (cell, digit) in self.digits() {
            if repeated.around(cell).contains(digit) {
                conflicts.insert(cell);
            }
        }
        conflicts
    }

    /// What [`Grid::allowed`] gives in each empty cell, and nothing in the others.
    pub(super) fn candidates(&self) -> Notes {
        let (held, mut candidates) = (self.census().held, Notes::default());
        for cell in Cell::all().filter(|&cell| self[cell].is_none()) {
            candidates[cell] = DigitSet::ALL - held.around(cell);
        }
        candidates
    }

    /// One pass over the grid, where asking each cell about its peers would make twenty.
    fn census(&self) -> Census {
        let mut census = Census::default();
        for (cell, digit) in self.digits() {
            for house in PerHouse::places(cell) {
                census.repeated.0[house] |= census.held.0[house] & digit.into();
                census.held.0[house].insert(digit);
            }
        }
        census
    }

    /// Whether it is full and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.filled() == CellSet::ALL && self.conflicts().is_empty()
    }

    /// Whether every digit of `part` is here too.
    pub fn extends(&self, part: &Self) -> bool {
        part.digits().all(|(cell, digit)| self[cell] == Some(digit))
    }
}

/// The digits that each house holds, and those that it holds more than once.
#[derive(Default)]
struct Census {
    held: PerHouse,
    repeated: PerHouse,
}

#[derive(Default)]
struct PerHouse([DigitSet; 27]);

impl PerHouse {
    fn places(cell: Cell) -> [usize; 3] {
        [cell.row(), 9 + cell.column(), 18 + cell.box_index()]
    }

    fn around(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = Self::places(cell);
        self.0[row] | self.0[column] | self.0[block]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self
            .0
            .map(|row| row.map(|it| it.map_or(b'.', |digit| b'0' + digit.get())));
        f.write_str(str::from_utf8(symbols.as_flattened()).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Grid {
    type Err = NotAGrid;

    /// Reads exactly 81 characters, with `.` or `0` for an empty cell.
    fn from_str(text: &str) -> Result<Self, NotAGrid> {
        let bytes = text.as_bytes();
        if bytes.len() != 81 || !bytes.iter().all(|b| matches!(b, b'.' | b'0'..=b'9')) {
            return Err(NotAGrid);
        }
        Ok(Self::from_fn(|cell| {
            Digit::new(bytes[cell.index()].wrapping_sub(b'0'))
        }))
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::common::random::seeded;

    #[test]
    fn the_whole_grid_agrees_with_each_cell_asked_alone() {
        let mut random = seeded(1);
        for sparseness in 10..100 {
            let grid = Grid::from_fn(|_| Digit::new(random.random_range(0..sparseness)));
            let (conflicts, candidates) = (grid.conflicts(), grid.candidates());
            for cell in Cell::all() {
                assert_eq!(conflicts.contains(cell), grid.conflicts_at(cell));
                let allowed = grid[cell].map_or(grid.allowed(cell), |_| DigitSet::EMPTY);
                assert_eq!(candidates[cell], allowed);
            }
        }
    }
}
