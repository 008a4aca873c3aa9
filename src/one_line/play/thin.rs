//! A drawn line with few enough points to be saved.

use super::{Judge, Lines};
use crate::one_line::{Point, geometry::Segment};

/// In standard units, how far a thinned line may lie from the drawn one: the roughest first.
const ERRORS: [f64; 3] = [1.0, 0.3, 0.05];
const MOST_PICTURE_POINTS: usize = 200;
/// Keeps the work in proportion to the line, however straight that is.
const MOST_DROPPED_IN_A_ROW: usize = 64;

/// The judge's line, as short as it can be made while it still does the same to every element.
pub fn for_resting(judge: &Judge, unit: f64) -> Vec<Point> {
    let mut trial = judge.clone();
    let mut does_the_same = |line: &Vec<Point>| {
        trial.truncate(0);
        line.iter().for_each(|&point| trial.extend(point));
        line.len() <= Lines::MOST_POINTS
            && trial.violation().is_none()
            && trial.marks() == judge.marks()
            && (0..judge.marks().len()).all(|at| trial.visits(at) == judge.visits(at))
    };
    let mut thinned = ERRORS.iter().map(|&it| thin(judge.line(), it, unit));
    (thinned.find(|line| does_the_same(line))).unwrap_or_else(|| judge.line().to_vec())
}

/// The line for a picture, in which only its look matters.
pub fn for_picture(line: &[Point], unit: f64) -> Vec<Point> {
    let (mut line, mut error) = (thin(line, ERRORS[0], unit), ERRORS[0]);
    while line.len() > MOST_PICTURE_POINTS {
        error *= 1.5;
        line = thin(&line, error, unit);
    }
    line
}

/// Drops each point that lies within `error` of the straight way past it.
fn thin(line: &[Point], error: f64, unit: f64) -> Vec<Point> {
    let mut kept = Vec::from_iter(line.first().copied());
    let mut from = 0;
    for to in 2..line.len() {
        let way = Segment::new(line[from], line[to]);
        let strays = |&point: &Point| way.distance_to(point) > error * unit;
        if to - from > MOST_DROPPED_IN_A_ROW || line[from + 1..to].iter().any(strays) {
            from = to - 1;
            kept.push(line[from]);
        }
    }
    kept.extend(line.last().filter(|_| line.len() > 1));
    // A tenth of a unit on a board of the usual size, and finer on a smaller one.
    let per_unit = 10.0 * (1.0 / unit).ceil();
    kept.iter().map(|point| point.rounded(per_unit)).collect()
}
