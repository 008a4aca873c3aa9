//! Rows, columns and boxes, and the houses that variants add.

use serde::{Deserialize, Serialize};

use super::{CellSet, rules::Diagonal};

/// Nine cells that hold each digit once, numbered from 0. It prints as `row 4`, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum House {
    Row(u8),
    Column(u8),
    Box(u8),
    /// An irregular region, in place of a box.
    Region(u8, Shape),
    Diagonal(Diagonal),
    Extra(Shape),
}

/// A set of cells in 12 bytes, which keeps a house as small as a [`CellSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shape([u32; 3]);

impl From<CellSet> for Shape {
    fn from(cells: CellSet) -> Self {
        Self([0, 32, 64].map(|shift| (cells.0 >> shift) as u32))
    }
}

impl House {
    /// The 27 of classic Sudoku, boxes first, since that is where people look first.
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
            Self::Region(_, Shape([low, middle, high]))
            | Self::Extra(Shape([low, middle, high])) => {
                CellSet(low as u128 | (middle as u128) << 32 | (high as u128) << 64)
            }
            Self::Diagonal(Diagonal::Falling) => CellSet(0o400_200_100_040_020_010_004_002_001),
            Self::Diagonal(Diagonal::Rising) => CellSet(0o001_002_004_010_020_040_100_200_400),
        }
    }

    /// Whether it is a box, or a region in place of one.
    #[inline(always)]
    pub const fn is_box(self) -> bool {
        matches!(self, Self::Box(_) | Self::Region(..))
    }

    /// Whether a constraint adds it to the 27 that every puzzle has.
    #[inline(always)]
    pub const fn is_added(self) -> bool {
        matches!(self, Self::Diagonal(_) | Self::Extra(_))
    }

    /// The classic houses that hold every one of `cells`, the box first.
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
