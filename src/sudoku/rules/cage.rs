//! A Killer cage: its digits differ, and add up to its sum if it shows one.

use serde::{Deserialize, Serialize};

use super::{
    Constraint, Layout, Rule,
    constraint::{could_all_differ, set_of},
    sums::Combinations,
};
use crate::sudoku::{Cell, CellSet, Notes};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    pub cells: Vec<Cell>,
    pub sum: Option<u8>,
}

impl Cage {
    pub fn area(&self) -> CellSet {
        set_of(&self.cells)
    }

    /// The sets of digits that make its sum and that `notes` leave room for.
    pub fn combinations(&self, notes: &Notes) -> Combinations {
        Combinations::fitting(self.area(), notes).and(self.wanted())
    }

    fn wanted(&self) -> Combinations {
        self.sum.map_or(Combinations::ALL, Combinations::totalling)
    }
}

impl Rule for Cage {
    fn makes_sense(&self) -> bool {
        could_all_differ(&self.cells)
    }

    fn shape(&self, layout: &mut Layout) {
        layout.keep_apart(self.area());
    }

    fn scopes(&self, _: &[Constraint]) -> Vec<CellSet> {
        Vec::from_iter(self.sum.map(|_| self.area()))
    }

    fn narrow(&self, scope: CellSet, _: &Layout, notes: &mut Notes) {
        self.wanted().narrow(scope, notes);
    }
}
