//! A Kropki dot, an X or a V: a mark between two cells that says how their digits are related.

use serde::{Deserialize, Serialize};

use super::{
    Constraint, Layout, Rule,
    constraint::{could_all_differ, set_of},
};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Notes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Relation {
    /// A white dot.
    Difference(u8),
    /// A black dot.
    Ratio(u8),
    /// V is 5 and X is 10.
    Sum(u8),
}

impl Relation {
    pub fn is_dot(self) -> bool {
        !matches!(self, Self::Sum(_))
    }

    /// Whether both are differences, both ratios or both sums.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    pub(super) fn makes_sense(self) -> bool {
        matches!(
            self,
            Self::Difference(1..=8) | Self::Ratio(2..=9) | Self::Sum(5 | 10)
        )
    }

    /// The digits that stand in this relation to `digit`.
    fn partners(self, digit: Digit) -> DigitSet {
        let digit = digit.get();
        let partners = match self {
            Self::Difference(by) => [digit + by, digit.saturating_sub(by)],
            Self::Ratio(by) if digit.is_multiple_of(by) => [digit * by, digit / by],
            Self::Ratio(by) => [digit * by, 0],
            Self::Sum(sum) => [sum.saturating_sub(digit), 0],
        };
        partners.into_iter().filter_map(Digit::new).collect()
    }

    /// Leaves in the two cells of `pair` the digits with which the relation `holds`, or does not.
    pub(super) fn narrow(self, holds: bool, pair: CellSet, layout: &Layout, notes: &mut Notes) {
        for (cell, other) in pair.iter().zip(pair.iter().skip(1).chain(pair)) {
            let differ = layout.peers(cell).contains(other);
            let beside = |digit: Digit| {
                let partners = self.partners(digit);
                let fitting = if holds {
                    partners
                } else {
                    DigitSet::ALL - partners
                };
                if differ {
                    fitting - digit.into()
                } else {
                    fitting
                }
            };
            let supported = notes[other].iter().map(beside);
            notes[cell] &= supported.fold(DigitSet::EMPTY, |all, digits| all | digits);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub cells: [Cell; 2],
    pub relation: Relation,
}

impl Rule for Pair {
    fn makes_sense(&self) -> bool {
        could_all_differ(&self.cells) && self.relation.makes_sense()
    }

    fn scopes(&self, _: &[Constraint]) -> Vec<CellSet> {
        vec![set_of(&self.cells)]
    }

    fn narrow(&self, scope: CellSet, layout: &Layout, notes: &mut Notes) {
        self.relation.narrow(true, scope, layout, notes);
    }
}
