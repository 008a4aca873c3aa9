//! Anti-knight and anti-king: cells one such move apart hold different digits.

use serde::{Deserialize, Serialize};

use super::{Layout, Rule, constraint::set_of};
use crate::sudoku::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ChessMove {
    Knight,
    King,
}

impl Rule for ChessMove {
    fn shape(&self, layout: &mut Layout) {
        let downward: &[(isize, isize)] = match self {
            Self::Knight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::King => &[(1, -1), (1, 1)],
        };
        for cell in Cell::all() {
            for &(rows, columns) in downward {
                if let Some(other) = cell.moved(rows, columns) {
                    layout.keep_apart(set_of(&[cell, other]));
                }
            }
        }
    }
}
