//! A cage: a dashed outline, with a gap for its sum.

use super::{
    canvas::{Canvas, Layer, corner, through},
    outline::{closed, loops},
};
use crate::sudoku::{CellSet, rules::Cage};

const INSET: i32 = 8;
const CHARACTER_WIDTH: i32 = 17;

pub fn cage(cage: &Cage, canvas: &mut Canvas) {
    let sum = cage.sum.map(|it| it.to_string()).unwrap_or_default();
    dashed(cage.area(), sum, None, canvas);
}

/// A cage that overlaps earlier ones is drawn further in, and its sum after theirs.
pub fn dashed(cells: CellSet, label: String, colour: Option<String>, canvas: &mut Canvas) {
    let Some(first) = cells.first() else {
        return;
    };
    let depth = canvas.outlined.iter().filter(|it| it.intersects(cells));
    let inset = INSET + 6 * depth.count().min(3) as i32;
    let loops = loops(cells, inset);
    let mut path = closed(&loops);
    if !label.is_empty() {
        let (x, y) = corner(first);
        let earlier = canvas.labelled.iter().filter(|&&it| it == first).count();
        let left = x + 5 + 38 * earlier as i32;
        let right = left + 3 + CHARACTER_WIDTH * label.chars().count().min(4) as i32;
        let (start, end) = ((right.min(x + 100 - inset), y + inset), (x + inset, y + 31));
        let points = [start].into_iter().chain(loops[0][1..].iter().copied());
        path = through(points.chain([end])) + &closed(&loops[1..]);
        canvas.text("sum", (left, y + 25), label);
        canvas.labelled.push(first);
    }
    canvas.path(Layer::Marks, "cage", path).stroke = colour;
    canvas.outlined.push(cells);
    canvas.uses_edges = true;
}
