//! The outline of some cells, drawn a little way inside them.

use super::canvas::{Point, centre, through};
use crate::sudoku::{Cell, CellSet};

/// Clockwise from the top: the way that each side faces, as x and y.
const SIDES: [Point; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// The corners of each closed line. The first starts at the top left corner of the first cell.
pub fn loops(cells: CellSet, inset: i32) -> Vec<Vec<Point>> {
    let mut edges: Vec<[Point; 2]> = (cells.iter())
        .flat_map(|cell| SIDES.map(|side| edge(cells, cell, side, inset)))
        .flatten()
        .collect();
    let mut loops = Vec::new();
    while let Some(&[start, _]) = edges.first() {
        let mut points = Vec::new();
        let mut at = start;
        while let Some(next) = edges.iter().position(|edge| edge[0] == at) {
            points.push(at);
            at = edges.remove(next)[1];
        }
        loops.push(points);
    }
    loops
}

pub fn closed(loops: &[Vec<Point>]) -> String {
    (loops.iter().map(|it| through(it.iter().copied()) + "z")).collect()
}

/// The two ends of one side of `cell`, unless there is another of `cells` beyond it.
fn edge(cells: CellSet, cell: Cell, (out_x, out_y): Point, inset: i32) -> Option<[Point; 2]> {
    let has =
        |x: i32, y: i32| (cell.moved(y as isize, x as isize)).is_some_and(|it| cells.contains(it));
    let end = |way: i32| {
        let (along_x, along_y) = (-out_y * way, out_x * way);
        let length = match (has(along_x, along_y), has(along_x + out_x, along_y + out_y)) {
            (false, _) => 50 - inset,
            (true, false) => 50,
            (true, true) => 50 + inset,
        };
        let (x, y) = centre(cell);
        (
            x + out_x * (50 - inset) + along_x * length,
            y + out_y * (50 - inset) + along_y * length,
        )
    };
    (!has(out_x, out_y)).then(|| [end(-1), end(1)])
}
