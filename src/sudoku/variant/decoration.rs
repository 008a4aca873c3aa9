//! The lines, shapes and labels that a setter draws for rules of their own.

use serde::{Deserialize, Serialize};

/// A cell or a place in the margin: its row and column, with the grid from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub u8, pub u8);

impl Spot {
    pub fn cell(self) -> Option<crate::sudoku::Cell> {
        let index = |number: u8| usize::from(number).checked_sub(1);
        crate::sudoku::Cell::at(index(self.0)?, index(self.1)?)
    }
}

impl From<crate::sudoku::Cell> for Spot {
    fn from(cell: crate::sudoku::Cell) -> Self {
        Self(cell.row() as u8 + 1, cell.column() as u8 + 1)
    }
}

/// Red, green, blue and opacity. It prints as CSS has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paint(pub [u8; 4]);

impl std::fmt::Display for Paint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match u32::from_be_bytes(self.0) {
            opaque if self.0[3] == u8::MAX => write!(f, "#{:06X}", opaque >> 8),
            other => write!(f, "#{other:08X}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Figure {
    /// A colour behind one cell.
    Shade,
    /// Through the spots in order.
    Line,
    /// A dashed outline around the spots.
    Cage,
    /// These three stand at the middle of the spots.
    Circle,
    Rectangle,
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decoration {
    pub figure: Figure,
    pub spots: Vec<Spot>,
    pub label: String,
    pub fill: Option<Paint>,
    pub outline: Option<Paint>,
    pub ink: Option<Paint>,
    /// In hundredths of a cell: a shape's width and height, a line's width, or a text's size.
    pub size: [u16; 2],
    /// In degrees, clockwise.
    pub angle: i16,
}
