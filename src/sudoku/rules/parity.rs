//! A cell whose digit is odd, or even.

use serde::{Deserialize, Serialize};

use super::{Constraint, Layout, Rule, constraint::are_on_the_grid};
use crate::sudoku::{Cell, CellSet, DigitSet, Notes};

const ODD: DigitSet = DigitSet::from_bits(0b1_0101_0101);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parity {
    pub cell: Cell,
    pub odd: bool,
}

impl Rule for Parity {
    fn makes_sense(&self) -> bool {
        are_on_the_grid(&[self.cell])
    }

    fn scopes(&self, _: &[Constraint]) -> Vec<CellSet> {
        vec![self.cell.into()]
    }

    fn narrow(&self, _: CellSet, _: &Layout, notes: &mut Notes) {
        notes[self.cell] &= if self.odd { ODD } else { DigitSet::ALL - ODD };
    }
}
