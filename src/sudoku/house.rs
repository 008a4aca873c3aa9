//! Rows, columns and boxes.

use serde::{Deserialize, Serialize};

use super::CellSet;

/// Nine cells that hold each digit once, numbered from 0. It prints as `row 4`, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum House {
    Row(u8),
    Column(u8),
    Box(u8),
}

impl House {
    /// All 27, boxes first, since that is where people look first.
    pub const ALL: [Self; 27] = {
        let mut all = [Self::Box(0); 27];
        let mut index = 0;
        while index < 9 {
            all[index] = Self::Box(index as u8);
            all[index + 9] = Self::Row(index as u8);
            all[index + 18] = Self::Column(index as u8);
            index += 1;
        }
        all
    };

    #[inline(always)]
    pub const fn cells(self) -> CellSet {
        match self {
            Self::Row(row) => CELLS[0][row as usize],
            Self::Column(column) => CELLS[1][column as usize],
            Self::Box(index) => CELLS[2][index as usize],
        }
    }

    /// The houses that hold every one of `cells`, the box first.
    pub fn around(cells: CellSet) -> impl Iterator<Item = Self> {
        let houses = cells.first().into_iter().flat_map(|cell| {
            let [row, column, block] = cell.houses();
            [block, row, column]
        });
        houses.filter(move |house| cells.is_subset(house.cells()))
    }
}

/// The cells of each row, column and box. In wasm, shifting 128 bits takes a call.
static CELLS: [[CellSet; 9]; 3] = {
    // In octal, three digits make a row.
    const FIRST_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
    let mut cells = [[CellSet::EMPTY; 9]; 3];
    let mut index = 0;
    while index < 9 {
        cells[0][index] = CellSet(0o777 << (index * 9));
        cells[1][index] = CellSet(FIRST_COLUMN << index);
        cells[2][index] = CellSet(0o007_007_007 << (index / 3 * 27 + index % 3 * 3));
        index += 1;
    }
    cells
};
