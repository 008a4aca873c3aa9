//! Kropki dots, Xs and Vs, and the shapes of odd and even cells.

use super::canvas::{Canvas, Layer, centre, circle, rectangle, through};
use crate::sudoku::rules::{Pair, Parity, Relation};

pub fn pair(pair: &Pair, canvas: &mut Canvas) {
    let [from, to] = pair.cells.map(centre);
    let (x, y) = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
    // Only between two that share a side is it plain which cells are meant.
    if (from.0 - to.0).abs() + (from.1 - to.1).abs() > 100 {
        canvas.path(Layer::Lines, "arrow", through([from, to]));
    }
    let (class, label) = match pair.relation {
        Relation::Difference(1) => ("dot white", None),
        Relation::Difference(by) => ("dot white", Some(("value on-white", by.to_string()))),
        Relation::Ratio(2) => ("dot black", None),
        Relation::Ratio(by) => ("dot black", Some(("value on-black", by.to_string()))),
        Relation::Sum(5) => ("clearing", Some(("value", "V".into()))),
        Relation::Sum(_) => ("clearing", Some(("value", "X".into()))),
    };
    let radius = if label.is_some() { 15 } else { 12 };
    canvas.path(Layer::Marks, class, circle((x, y), radius));
    if let Some((class, label)) = label {
        canvas.text(class, (x, y), label);
    }
    canvas.uses_edges = true;
}

pub fn parity(parity: &Parity, canvas: &mut Canvas) {
    let path = match parity.odd {
        true => circle(centre(parity.cell), 39),
        false => rectangle(centre(parity.cell), 76, 76),
    };
    canvas.path(Layer::Bands, "bulb", path);
}
