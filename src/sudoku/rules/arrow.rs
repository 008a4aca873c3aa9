//! An arrow: the digits along it add up to the number in its circle.

use serde::{Deserialize, Serialize};

use super::{
    Constraint, Layout, Rule,
    constraint::{are_on_the_grid, could_all_differ, set_of},
    sums::{self, Term},
};
use crate::sudoku::{Cell, CellSet, Notes};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrow {
    /// One to three cells that are read as one number, its first digit first.
    pub circle: Vec<Cell>,
    /// It starts in the circle, and that first cell is no part of the sum.
    pub line: Vec<Cell>,
}

impl Arrow {
    pub fn summed(&self) -> &[Cell] {
        self.line.get(1..).unwrap_or_default()
    }
}

impl Rule for Arrow {
    fn makes_sense(&self) -> bool {
        could_all_differ(&self.circle)
            && self.circle.len() <= 3
            && (2..=81).contains(&self.line.len())
            && are_on_the_grid(&self.line)
            && self.circle.contains(&self.line[0])
    }

    fn scopes(&self, _: &[Constraint]) -> Vec<CellSet> {
        vec![set_of(&self.circle) | set_of(&self.line)]
    }

    fn narrow(&self, _: CellSet, layout: &Layout, notes: &mut Notes) {
        let mut terms = Term::grouping(self.summed().iter().copied(), 1, layout);
        for (&cell, weight) in self.circle.iter().rev().zip([-1, -10, -100]) {
            let cells = cell.into();
            terms.push(Term { cells, weight });
        }
        sums::narrow(&terms, 0, notes);
    }
}
