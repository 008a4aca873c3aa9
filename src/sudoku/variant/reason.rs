//! The arguments that only a variant's hints make.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Candidate, CellSet, Digit, DigitSet, House, rules::Constraint};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VariantReason {
    /// A wrong digit that takes part in breaking `constraint`.
    Broken {
        wrong: Candidate,
        constraint: Constraint,
    },
    /// What one constraint rules out by itself, in these of its cells.
    Rule {
        constraint: Constraint,
        cells: CellSet,
    },
    /// The cage's `open` cells must make `rest`, in one of `combinations`.
    CageCombinations {
        cage: CageClue,
        open: CellSet,
        rest: u8,
        combinations: Vec<DigitSet>,
    },
    /// Every combination has `digit`, which can be only at `places`.
    CageHolds {
        cage: CageClue,
        digit: Digit,
        places: CellSet,
    },
    /// Every place for the `digit` of `house` is in the cage.
    CageSupplies {
        cage: CageClue,
        digit: Digit,
        house: House,
    },
    /// Each of `combinations` would leave nothing for `victim`, a cell or a cage's open cells.
    CageClash {
        cage: CageClue,
        combinations: Vec<DigitSet>,
        victim: CellSet,
    },
    /// In `houses`, cages and digits account for `known`. So the `innies` less the `outies` make
    /// the rest of 45 a house.
    RuleOf45 {
        houses: Vec<House>,
        known: i32,
        innies: CellSet,
        outies: CellSet,
    },
    /// The cells that `lines` have beyond `regions` hold the digits that those have beyond them.
    Leftovers {
        lines: Vec<House>,
        innies: CellSet,
        outies: CellSet,
    },
    /// Some cells see each of the `places` of `digit` in `house`.
    SeenFromAll {
        digit: Digit,
        house: House,
        places: CellSet,
        by_diagonal: bool,
    },
}

/// A cage, as a hint names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CageClue {
    pub cells: CellSet,
    pub sum: u8,
}
