//! Diagonals, thermometers and arrows.

use super::canvas::{Canvas, Layer, Point, centre, circle, through, towards};
use crate::sudoku::rules::{Arrow, Diagonal, Thermometer};

const ARROW_RADIUS: i32 = 41;

pub fn diagonal(diagonal: Diagonal, canvas: &mut Canvas) {
    let ends = match diagonal {
        Diagonal::Falling => [(0, 0), (900, 900)],
        Diagonal::Rising => [(0, 900), (900, 0)],
    };
    canvas.path(Layer::Lines, "diagonal", through(ends));
}

pub fn thermometer(thermometer: &Thermometer, canvas: &mut Canvas) {
    let points = thermometer.cells.iter().copied().map(centre);
    if let Some(bulb) = points.clone().next() {
        canvas.path(Layer::Bands, "bulb", circle(bulb, 39));
    }
    canvas.path(Layer::Bands, "thermometer", through(points));
}

pub fn arrow(arrow: &Arrow, canvas: &mut Canvas) {
    let circles: Vec<Point> = arrow.circle.iter().copied().map(centre).collect();
    let mut points: Vec<Point> = arrow.line.iter().copied().map(centre).collect();
    let (&[start, second, ..], &[.., before, last]) = (&points[..], &points[..]) else {
        return;
    };
    let tip = towards(last, before, -14.0);
    points[0] = towards(start, second, f64::from(ARROW_RADIUS));
    points.push(tip);
    let base = towards(tip, before, 18.0);
    let (x, y) = (tip.1 - base.1, base.0 - tip.0);
    let head = through([(base.0 + x, base.1 + y), tip, (base.0 - x, base.1 - y)]);
    let path = [around(&circles), through(points), head].concat();
    canvas.path(Layer::Lines, "arrow", path);
}

/// One long circle around cells in a straight line, and otherwise one around each.
fn around(centres: &[Point]) -> String {
    let step = |pair: &[Point]| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
    let is_straight = |pair: &[Point]| {
        step(pair) == step(centres) && step(pair).0.abs().max(step(pair).1.abs()) == 100
    };
    match *centres {
        [first, .., last] if centres.windows(2).all(is_straight) => {
            let ahead = towards(first, last, f64::from(ARROW_RADIUS));
            let (x, y) = (ahead.1 - first.1, first.0 - ahead.0);
            let turn = |way: i32| format!("a1 1 0 0 1 {} {}", 2 * x * way, 2 * y * way);
            let side = through([(first.0 + x, first.1 + y), (last.0 + x, last.1 + y)]);
            let back = format!("L{} {}", first.0 - x, first.1 - y);
            [side, turn(-1), back, turn(1)].concat()
        }
        _ => (centres.iter().map(|&it| circle(it, ARROW_RADIUS))).collect(),
    }
}
