//! Shaded cells whose digits differ. Nine of them make a house.

use serde::{Deserialize, Serialize};

use super::{
    Layout, Rule,
    constraint::{could_all_differ, set_of},
};
use crate::sudoku::{Cell, House};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExtraRegion {
    pub cells: Vec<Cell>,
}

impl Rule for ExtraRegion {
    fn makes_sense(&self) -> bool {
        could_all_differ(&self.cells)
    }

    fn shape(&self, layout: &mut Layout) {
        match set_of(&self.cells) {
            cells if cells.len() == 9 => layout.add_house(House::Extra(cells.into())),
            cells => layout.keep_apart(cells),
        }
    }
}
