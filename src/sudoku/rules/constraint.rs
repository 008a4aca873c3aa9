//! The interface of a constraint, and the list of them all.

use serde::{Deserialize, Serialize};

use super::{
    Arrow, Cage, ChessMove, Diagonal, ExtraRegion, Layout, Negative, Pair, Parity, Thermometer,
};
use crate::sudoku::{Cell, CellSet, Notes};

/// What play, the solvers and the hints know of a constraint.
///
/// A constraint is broken when [`Rule::narrow`] leaves a cell no digit. A hint explains what it
/// rules out with the constraint's own words and the scope's cells.
pub trait Rule {
    /// False for one that no puzzle could have. Nothing else is asked of such a one.
    fn makes_sense(&self) -> bool {
        true
    }

    /// Adds the houses and the peers that it makes.
    fn shape(&self, _layout: &mut Layout) {}

    /// The groups of cells that it narrows, each apart from the others.
    fn scopes(&self, _all: &[Constraint]) -> Vec<CellSet> {
        Vec::new()
    }

    /// Takes out of the `notes` of one scope the digits that it rules out. When each cell has one
    /// digit, it must leave them all if and only if they keep the rule.
    fn narrow(&self, _scope: CellSet, _layout: &Layout, _notes: &mut Notes) {}
}

macro_rules! constraints {
    ($($name:ident),*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub enum Constraint {
            $($name($name)),*
        }

        impl Constraint {
            pub fn rule(&self) -> &dyn Rule {
                match self {
                    $(Self::$name(rule) => rule),*
                }
            }
        }

        $(impl From<$name> for Constraint {
            fn from(rule: $name) -> Self {
                Self::$name(rule)
            }
        })*
    };
}

constraints! {
    Cage, Diagonal, ExtraRegion, Thermometer, Arrow, Pair, Negative, ChessMove, Parity
}

/// Whether `cells` are of the grid, which those of a damaged save may not be.
pub(super) fn are_on_the_grid(cells: &[Cell]) -> bool {
    cells.iter().all(|cell| Cell::new(cell.index()).is_some())
}

/// Whether `cells` are one to nine different cells of the grid.
pub(super) fn could_all_differ(cells: &[Cell]) -> bool {
    (1..=9).contains(&cells.len()) && are_on_the_grid(cells) && set_of(cells).len() == cells.len()
}

pub(super) fn set_of(cells: &[Cell]) -> CellSet {
    cells.iter().copied().collect()
}
