//! A thermometer: its digits rise from the bulb to the tip.

use serde::{Deserialize, Serialize};

use super::{
    Constraint, Layout, Rule,
    constraint::{could_all_differ, set_of},
};
use crate::sudoku::{Cell, CellSet, DigitSet, Notes};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thermometer {
    /// The bulb first.
    pub cells: Vec<Cell>,
}

impl Rule for Thermometer {
    fn makes_sense(&self) -> bool {
        could_all_differ(&self.cells)
    }

    fn shape(&self, layout: &mut Layout) {
        layout.keep_apart(set_of(&self.cells));
    }

    fn scopes(&self, _: &[Constraint]) -> Vec<CellSet> {
        vec![set_of(&self.cells)]
    }

    fn narrow(&self, _: CellSet, _: &Layout, notes: &mut Notes) {
        for pair in self.cells.windows(2) {
            let lowest = notes[pair[0]].first().map_or(9, |digit| digit.get());
            notes[pair[1]] &= DigitSet::from_bits(u16::MAX << lowest);
        }
        for pair in self.cells.windows(2).rev() {
            let highest = notes[pair[1]].bits().checked_ilog2().unwrap_or(0);
            notes[pair[0]] -= DigitSet::from_bits(u16::MAX << highest);
        }
    }
}
