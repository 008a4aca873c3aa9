//! What a cell can hold besides its digit and its notes.

use crate::sudoku::{Digit, DigitSet, PerCell};

/// Each of the nine colours goes by the digit that paints it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marking {
    pub corners: DigitSet,
    pub colours: DigitSet,
    pub tints: Tints,
    /// Auto candidates that the player has struck out. Nothing has proved them false.
    pub struck: DigitSet,
    /// What the peers' digits have taken away, and will give back if they go.
    pub pruned_notes: DigitSet,
    pub pruned_corners: DigitSet,
}

pub type Markings = PerCell<Marking>;

impl Marking {
    /// Whether it has all that the player put in `other`.
    pub fn includes(&self, other: &Self) -> bool {
        other.corners.is_subset(self.corners | self.pruned_corners)
            && other.colours.is_subset(self.colours)
            && other.struck.is_subset(self.struck)
            && (other.tints.iter()).all(|(digit, colour)| self.tints.get(digit) == Some(colour))
    }
}

/// The colour of each of a cell's candidates that has one, in four bits a candidate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tints(u64);

impl Tints {
    pub fn get(self, digit: Digit) -> Option<Digit> {
        Digit::new((self.0 >> (4 * digit.index())) as u8 & 0xf)
    }

    pub fn set(&mut self, digit: Digit, colour: Option<Digit>) {
        let shift = 4 * digit.index();
        self.0 = self.0 & !(0xf << shift) | u64::from(colour.map_or(0, Digit::get)) << shift;
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each candidate with its colour.
    pub fn iter(self) -> impl Iterator<Item = (Digit, Digit)> {
        Digit::all().filter_map(move |digit| Some((digit, self.get(digit)?)))
    }

    /// Those of `digits` alone.
    pub fn of(mut self, digits: DigitSet) -> Self {
        if !self.is_empty() {
            (DigitSet::ALL - digits)
                .iter()
                .for_each(|digit| self.set(digit, None));
        }
        self
    }
}

/// What a digit key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Digit,
    Corner,
    Note,
    Colour,
    /// Gives a candidate this colour.
    Tint(Digit),
    /// Strikes out an auto candidate.
    Strike,
}

/// Which empty cells to pick out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Digit(Digit),
    /// Those with exactly two candidates.
    Pairs,
}

impl Highlight {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Pairs => None,
        }
    }
}
