//! A long diagonal that holds each digit once.

use serde::{Deserialize, Serialize};

use super::{Layout, Rule};
use crate::sudoku::House;

/// Named for the way it runs from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Diagonal {
    Falling,
    Rising,
}

impl Rule for Diagonal {
    fn shape(&self, layout: &mut Layout) {
        layout.add_house(House::Diagonal(*self));
    }
}
