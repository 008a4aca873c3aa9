//! Irregular regions, and shaded ones.

use super::{
    canvas::{Canvas, Layer, corner},
    outline::{closed, loops},
};
use crate::sudoku::{
    Cell, CellSet,
    rules::{ExtraRegion, Regions},
};

const SHADES: [&str; 4] = [
    "extra paint-6",
    "extra paint-2",
    "extra paint-4",
    "extra paint-7",
];

pub fn borders(regions: &Regions, canvas: &mut Canvas) {
    let mut path = String::from("M0 900H900V0");
    for cell in Cell::all() {
        let (x, y) = corner(cell);
        for (beside, edge) in [(cell.moved(-1, 0), "h100"), (cell.moved(0, -1), "v100")] {
            if beside.is_none_or(|it| regions.0[it] != regions.0[cell]) {
                path += &format!("M{x} {y}{edge}");
            }
        }
    }
    canvas.path(Layer::Marks, "regions", path);
}

/// A region in several pieces has its letter in each, so that its colour need not tell it apart.
pub fn extra(region: &ExtraRegion, canvas: &mut Canvas) {
    let (cells, number): (CellSet, _) = (
        region.cells.iter().copied().collect(),
        canvas.shaded_regions,
    );
    let loops = loops(cells, 6);
    canvas.path(Layer::Shades, SHADES[number % SHADES.len()], closed(&loops));
    if loops.len() > 1 {
        for &(x, y) in loops.iter().filter_map(|it| it.first()) {
            let letter = char::from(b'A' + (number % 26) as u8);
            canvas.text("letter", (x + 1, y + 15), letter.into());
        }
        canvas.uses_edges = true;
    }
    canvas.shaded_regions += 1;
}
