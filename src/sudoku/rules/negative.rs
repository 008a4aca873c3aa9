//! "All are given": two neighbours with no mark between them are not related in that way.

use serde::{Deserialize, Serialize};

use super::{Constraint, Layout, Relation, Rule, constraint::set_of};
use crate::sudoku::{Cell, CellSet, Notes};

/// A dot of either colour frees a pair from the rules about dots, and an X or a V from those about
/// sums. With a difference of 1 and no dots, it is the non-consecutive rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Negative(pub Relation);

impl Rule for Negative {
    fn makes_sense(&self) -> bool {
        self.0.makes_sense()
    }

    fn scopes(&self, all: &[Constraint]) -> Vec<CellSet> {
        let marks = all.iter().filter_map(|constraint| match constraint {
            Constraint::Pair(it) if it.relation.is_dot() == self.0.is_dot() => {
                Some(set_of(&it.cells))
            }
            _ => None,
        });
        let marked: Vec<CellSet> = marks.collect();
        let neighbours = Cell::all().flat_map(|cell| {
            let next = [cell.moved(0, 1), cell.moved(1, 0)].into_iter().flatten();
            next.map(move |next| set_of(&[cell, next]))
        });
        neighbours.filter(|pair| !marked.contains(pair)).collect()
    }

    fn narrow(&self, scope: CellSet, layout: &Layout, notes: &mut Notes) {
        self.0.narrow(false, scope, layout, notes);
    }
}
