//! Draws each connected run of walls and rocks as one red polygon.

use super::tiling::{BOARD, tidy};
use crate::one_line::{
    Point,
    geometry::{Segment, signed_area},
};

const HALF_THICKNESS: f64 = 3.0;

/// The outlines of walls along `lines`, which meet only at their ends. A closed loop is filled.
///
/// Each outline is a walk with one hand on the wall, which goes along every line once each way.
pub fn outlines(lines: &[Segment]) -> Vec<Vec<Point>> {
    let both_ways = |line: &Segment| [*line, Segment::new(line.to, line.from)];
    let steps: Vec<Segment> = lines.iter().flat_map(both_ways).collect();
    let mut walked = vec![false; steps.len()];
    let mut outlines = Vec::new();
    for first in 0..steps.len() {
        let (mut centre_line, mut outline) = (Vec::new(), Vec::new());
        let mut at = first;
        while !std::mem::replace(&mut walked[at], true) {
            let step = steps[at];
            let onward = (0..steps.len()).filter(|&next| steps[next].from == step.to);
            let leftmost =
                onward.min_by(|&a, &b| turn(step, steps[a]).total_cmp(&turn(step, steps[b])));
            at = leftmost.unwrap_or(at);
            centre_line.push(step.to);
            outline.extend(corner(step, steps[at]));
        }
        // A walk round the inside of a loop runs anticlockwise.
        if !outline.is_empty() && signed_area(&centre_line) >= 0.0 {
            outlines.push(tidy(
                outline
                    .iter()
                    .map(|p| BOARD.clamp(p.rounded(1.0)))
                    .collect(),
            ));
        }
    }
    outlines
}

fn heading(step: Segment) -> Point {
    (step.to - step.from) * (1.0 / step.length())
}

/// Rises with the angle from the sharpest left turn, through straight on, to turning back.
fn turn(step: Segment, next: Segment) -> f64 {
    let bend = 1.0 - heading(step).dot(heading(next));
    let is_left = (step.to - step.from).cross(next.to - next.from) < 0.0;
    if is_left { -bend } else { bend }
}

/// The outline on the left of the corner between two steps: mitred, or squared off if sharp.
fn corner(step: Segment, next: Segment) -> Vec<Point> {
    let (ahead, onward) = (heading(step), heading(next));
    let left = |heading: Point| Point::new(heading.y, -heading.x);
    let at = |offset: Point| step.to + offset * HALF_THICKNESS;
    if next.to == step.from && !BOARD.grown(-0.5).contains(step.to) {
        // A wall that ends at the rim runs right up to it, at whatever angle.
        let [before, after] = [ahead, onward].map(|side| to_rim(at(left(side)), ahead));
        return vec![before, step.to, after];
    }
    if turn(step, next) > 1.4 {
        return vec![at(left(ahead) + ahead), at(left(onward) - onward)];
    }
    vec![at(
        (left(ahead) + left(onward)) * (1.0 / (1.0 + ahead.dot(onward)))
    )]
}

/// Where the line through `point` leaves the board, going along `heading`.
fn to_rim(point: Point, heading: Point) -> Point {
    let exit = |at: f64, speed: f64, end: f64| match speed {
        0.0 => f64::INFINITY,
        _ => (if speed > 0.0 { end - at } else { -at }) / speed,
    };
    let distance = exit(point.x, heading.x, BOARD.max.x).min(exit(point.y, heading.y, BOARD.max.y));
    point + heading * distance
}
