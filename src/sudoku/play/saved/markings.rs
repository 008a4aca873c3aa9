//! Markings, saved as what to toggle in order to get them from others. That is short however much
//! is on the board, and an undo step's list serves in both directions.

use serde::{Deserialize, Serialize};

use super::values::{DigitList, Key, Numeral};
use crate::sudoku::{
    Cell, DigitSet,
    play::{Marking, Markings},
};

#[derive(Default, Serialize, Deserialize)]
pub struct Toggles(Vec<(Key, CellToggles)>);

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct CellToggles {
    #[serde(skip_serializing_if = "DigitList::is_empty")]
    corners: DigitList,
    #[serde(skip_serializing_if = "DigitList::is_empty")]
    colours: DigitList,
    /// A candidate and its colour.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tints: Vec<(Numeral, Numeral)>,
    #[serde(skip_serializing_if = "DigitList::is_empty")]
    struck: DigitList,
    #[serde(skip_serializing_if = "DigitList::is_empty")]
    pruned_notes: DigitList,
    #[serde(skip_serializing_if = "DigitList::is_empty")]
    pruned_corners: DigitList,
}

fn in_just_one(a: DigitSet, b: DigitSet) -> DigitSet {
    (a | b) - (a & b)
}

impl Toggles {
    pub fn between(from: &Markings, to: &Markings) -> Self {
        let changed = Cell::all().filter(|&cell| from[cell] != to[cell]);
        let toggles = |cell| (Key(cell), CellToggles::between(from[cell], to[cell]));
        Self(changed.map(toggles).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn applied(&self, mut markings: Markings) -> Markings {
        for (Key(cell), toggles) in &self.0 {
            markings[*cell] = toggles.applied(markings[*cell]);
        }
        markings
    }
}

impl CellToggles {
    fn between(from: Marking, to: Marking) -> Self {
        let mut tints = Vec::new();
        for (own, other) in [(from.tints, to.tints), (to.tints, from.tints)] {
            let differing =
                (own.iter()).filter(|&(digit, colour)| other.get(digit) != Some(colour));
            tints.extend(differing.map(|(digit, colour)| (Numeral(digit), Numeral(colour))));
        }
        let list = |from, to| DigitList(in_just_one(from, to));
        Self {
            corners: list(from.corners, to.corners),
            colours: list(from.colours, to.colours),
            tints,
            struck: list(from.struck, to.struck),
            pruned_notes: list(from.pruned_notes, to.pruned_notes),
            pruned_corners: list(from.pruned_corners, to.pruned_corners),
        }
    }

    fn applied(&self, from: Marking) -> Marking {
        let mut tints = from.tints;
        for &(Numeral(digit), Numeral(colour)) in &self.tints {
            if from.tints.get(digit) != Some(colour) {
                tints.set(digit, Some(colour));
            } else if tints.get(digit) == Some(colour) {
                tints.set(digit, None);
            }
        }
        Marking {
            corners: in_just_one(from.corners, self.corners.0),
            colours: in_just_one(from.colours, self.colours.0),
            tints,
            struck: in_just_one(from.struck, self.struck.0),
            pruned_notes: in_just_one(from.pruned_notes, self.pruned_notes.0),
            pruned_corners: in_just_one(from.pruned_corners, self.pruned_corners.0),
        }
    }
}
