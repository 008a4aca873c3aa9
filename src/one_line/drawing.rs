//! What it takes to draw a level so that it can be read, worked out from its geometry alone.

use super::{
    Element, Kind, Point, Puzzle,
    geometry::{
        Bounds, Place, Segment, distance_to_outline, edges, length, locate, segments, signed_area,
    },
};

/// How many tones the style sheet has.
pub const TONES: usize = 6;
/// In standard units, how near two shapes must come to be neighbours.
const TOUCH: f64 = 2.0;
/// The sine of the least angle at which two sides have a corner to speak of.
const LEAST_TURN: f64 = 0.02;

/// One shape, as it is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pane {
    /// Its place in the level's list.
    pub element: usize,
    /// Below [`TONES`]. It differs from those of its neighbours and its parents, while tones last.
    pub tone: usize,
    /// Whether it lies on a larger shape.
    pub is_nested: bool,
}

/// The shapes from the largest to the smallest, which is the order to paint them in.
pub fn panes(elements: &[Element], unit: f64) -> Vec<Pane> {
    let mut shapes: Vec<(usize, &[Point], f64, Bounds)> = Vec::new();
    for (index, element) in elements.iter().enumerate() {
        if let Kind::Shape { vertices, .. } = &element.kind {
            let area = signed_area(vertices).abs();
            let place = shapes.partition_point(|larger| larger.2 >= area);
            shapes.insert(place, (index, vertices, area, Bounds::of(vertices)));
        }
    }
    let mut panes: Vec<Pane> = Vec::new();
    for &(element, ours, _, bounds) in &shapes {
        let (mut clashes, mut is_nested) = ([0; TONES], false);
        for (pane, &(_, theirs, _, their_bounds)) in panes.iter().zip(&shapes) {
            if bounds.grown(TOUCH * unit).overlaps(their_bounds) {
                let depth = depth_in(ours, theirs).max(depth_in(theirs, ours)) / unit;
                is_nested |= depth > TOUCH;
                clashes[pane.tone] += usize::from(depth > -TOUCH) + 4 * usize::from(depth > TOUCH);
            }
        }
        let tone = (0..TONES).min_by_key(|&tone| clashes[tone]).unwrap_or(0);
        panes.push(Pane {
            element,
            tone,
            is_nested,
        });
    }
    panes
}

/// How far the sides of one polygon get into another. Negative if they stay outside. Corners are
/// left out, since shapes that meet only at a corner are no neighbours.
fn depth_in(ours: &[Point], theirs: &[Point]) -> f64 {
    let sides = edges(ours).step_by(ours.len() / 24 + 1);
    let samples = sides.flat_map(|side| [side.at(0.25), side.at(0.75)]);
    samples.fold(f64::NEG_INFINITY, |most, at| most.max(depth(theirs, at)))
}

/// The distance to the outline, which is negative outside it.
fn depth(polygon: &[Point], point: Point) -> f64 {
    let distance = distance_to_outline(polygon, point);
    match locate(polygon, point) {
        Place::Outside => -distance,
        _ => distance,
    }
}

/// The place for a sign on `polygon`, and the room that it has there: well inside, on the board,
/// and clear of the dots and the smaller shapes among `others`.
pub fn heart(polygon: &[Point], others: &[Element], board: Bounds) -> (Point, f64) {
    const STEPS: u32 = 12;
    let (bounds, area) = (Bounds::of(polygon), signed_area(polygon).abs());
    let (min, max) = (board.clamp(bounds.min), board.clamp(bounds.max));
    let near = |other: &&Element| match &other.kind {
        Kind::Dot { .. } => bounds.contains(other.position),
        Kind::Shape { vertices, .. } => {
            signed_area(vertices).abs() < area && Bounds::of(vertices).overlaps(bounds)
        }
        _ => false,
    };
    let near: Vec<&Element> = others.iter().filter(near).take(16).collect();
    let room = |at: Point| {
        near.iter().fold(depth(polygon, at), |room, other| {
            room.min(match other.kind {
                Kind::Dot { radius, .. } => other.position.distance(at) - radius,
                _ => -depth(other.vertices(), at),
            })
        })
    };
    let (mut best, middle) = ((min, f64::NEG_INFINITY), min.lerp(max, 0.5));
    for step in 0..(STEPS + 1).pow(2) {
        let [x, y] =
            [step % (STEPS + 1), step / (STEPS + 1)].map(|it| f64::from(it) / f64::from(STEPS));
        let at = Point::new(min.lerp(max, x).x, min.lerp(max, y).y);
        // Along a bar every place is as good, and its middle looks best.
        let score = room(at) - 0.01 * at.distance(middle);
        if score > best.1 {
            best = (at, score);
        }
    }
    (best.0, room(best.0))
}

/// About the width of a long bar, and half the width of a square.
pub fn thickness(polygon: &[Point]) -> f64 {
    let around: f64 = edges(polygon).map(|side| side.length()).sum();
    2.0 * signed_area(polygon).abs() / around.max(f64::MIN_POSITIVE)
}

/// `polygon` with each side moved inwards by `by`, or by less if it is thin. Sides that this
/// squeezes out are dropped. `None` if what is left does not lie inside it.
pub fn inset(polygon: &[Point], by: f64) -> Option<Vec<Point>> {
    let inwards = by.min(0.4 * thickness(polygon)) * signed_area(polygon).signum();
    // Each side as its end and its heading.
    let moved = |side: Segment| {
        let ahead = heading(side);
        (side.to + Point::new(-ahead.y, ahead.x) * inwards, ahead)
    };
    let sides = edges(polygon).filter(|side| side.from != side.to);
    let mut sides: Vec<(Point, Point)> = sides.map(moved).collect();
    while let count @ 3.. = sides.len() {
        let corner = |index: usize| {
            let ((end, ahead), (next_end, onward)) = (sides[index], sides[(index + 1) % count]);
            match ahead.cross(onward) {
                sine if sine.abs() < LEAST_TURN => end,
                sine => end + ahead * ((next_end - end).cross(onward) / sine),
            }
        };
        let corners: Vec<Point> = (0..count).map(corner).collect();
        let is_squeezed_out = |&index: &usize| {
            (corners[index] - corners[(index + count - 1) % count]).dot(sides[index].1) <= 0.0
        };
        let Some(index) = (0..count).find(is_squeezed_out) else {
            let is_inside = |&at: &Point| locate(polygon, at) == Place::Inside;
            return corners.iter().all(is_inside).then_some(corners);
        };
        sides.remove(index);
    }
    None
}

/// The start, the control point and the end of a parabola that rounds the corner between two sides,
/// and passes it no further off than `stray`. Those of a row of gentle corners join into one curve.
pub fn fillet(side: Segment, next: Segment, stray: f64) -> [Point; 3] {
    let (ahead, onward) = (heading(side), heading(next));
    let cut = 4.0 * stray / ahead.distance(onward);
    let [before, after] = [side, next].map(|it| cut.min(it.length() / 2.0));
    [side.to - ahead * before, side.to, side.to + onward * after]
}

/// Zero for a side of no length, which a draft may have.
pub fn heading(side: Segment) -> Point {
    (side.to - side.from) * (1.0 / side.length().max(f64::MIN_POSITIVE))
}

/// For each element, how far along `line` it is first reached, from 0 to 1. With no line, that
/// goes by how far down the board it is.
pub fn steps(level: &Puzzle, line: &[Point]) -> Vec<f64> {
    const SAMPLES: f64 = 400.0;
    let stride = (length(line) / SAMPLES).max(f64::MIN_POSITIVE);
    let samples = segments(line).flat_map(|step| {
        let parts = (step.length() / stride) as u32 + 1;
        (0..=parts).map(move |part| step.at(f64::from(part) / f64::from(parts)))
    });
    let samples: Vec<Point> = samples.collect();
    let step = |element: &Element| {
        let (polygon, bounds) = (element.vertices(), Bounds::of(element.vertices()));
        let is_in = |&at: &Point| bounds.contains(at) && locate(polygon, at) == Place::Inside;
        match samples.iter().position(is_in) {
            Some(first) => first as f64 / samples.len() as f64,
            None => element.position.y / level.height,
        }
    };
    level.elements.iter().map(step).collect()
}
