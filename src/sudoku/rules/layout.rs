//! Which cells make a house, and which may not hold the same digit.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, CellSet, House, PerCell};

/// For each cell, the number of its region, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Regions(pub PerCell<u8>);

impl Regions {
    pub fn boxes() -> Self {
        Self(PerCell::from_fn(|cell| cell.box_index() as u8))
    }

    pub fn cells(&self, number: u8) -> CellSet {
        Cell::all().filter(|&it| self.0[it] == number).collect()
    }

    /// The same regions, numbered in the order in which their first cells are read.
    pub fn in_reading_order(&self) -> Self {
        let mut met = Vec::new();
        Self(PerCell::from_fn(|cell| {
            let known = met.iter().position(|&it| it == self.0[cell]);
            met.extend(known.is_none().then_some(self.0[cell]));
            known.unwrap_or(met.len() - 1) as u8
        }))
    }

    pub(super) fn are_nine_of_nine(&self) -> bool {
        (0..9).all(|number| self.cells(number).len() == 9)
    }

    /// Whether they are the boxes, however they are numbered.
    pub(super) fn are_boxes(&self) -> bool {
        (0..9).all(|number| (0..9).any(|it| House::Box(it).cells() == self.cells(number)))
    }
}

#[derive(Debug)]
pub struct Layout {
    /// The boxes or regions, the rows, the columns, and then any others.
    houses: Vec<House>,
    /// A cell's row, column and box or region, and then any others.
    houses_of: PerCell<Vec<House>>,
    peers: PerCell<CellSet>,
}

impl Layout {
    pub(super) fn new(regions: Option<&Regions>) -> Self {
        let mut layout = Self {
            houses: Vec::new(),
            houses_of: PerCell::from_fn(|_| Vec::new()),
            peers: PerCell::default(),
        };
        for &line in &House::ALL[9..] {
            layout.add_house(line);
        }
        for number in 0..9 {
            layout.add_house(match regions {
                Some(regions) => House::Region(number, regions.cells(number).into()),
                None => House::Box(number),
            });
        }
        layout.houses.rotate_right(9);
        layout
    }

    /// Nine cells that hold each digit once.
    pub(super) fn add_house(&mut self, house: House) {
        self.houses.push(house);
        self.keep_apart(house.cells());
        for cell in house.cells() {
            self.houses_of[cell].push(house);
        }
    }

    /// No two of `cells` hold the same digit.
    pub(super) fn keep_apart(&mut self, cells: CellSet) {
        for cell in cells {
            self.peers[cell] |= cells - cell.into();
        }
    }

    #[inline(always)]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    #[inline(always)]
    pub fn houses_of(&self, cell: Cell) -> &[House] {
        &self.houses_of[cell]
    }

    /// The box or the irregular region of `cell`.
    pub fn box_of(&self, cell: Cell) -> House {
        self.houses_of[cell][2]
    }

    /// The houses that hold every one of `cells`, the box first.
    #[inline]
    pub fn houses_around(&self, cells: CellSet) -> impl Iterator<Item = House> + use<'_> {
        let houses = cells.first().map_or(&[][..], |cell| self.houses_of(cell));
        let box_first = (0..houses.len()).map(|at| houses[if at < 3 { (at + 2) % 3 } else { at }]);
        box_first.filter(move |house| cells.is_subset(house.cells()))
    }

    /// The other cells that may not hold the digit of `cell`.
    #[inline(always)]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell]
    }

    /// The cells that see every one of `cells`.
    #[inline(always)]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        (cells.iter()).fold(CellSet::ALL, |all, cell| all & self.peers(cell))
    }
}
