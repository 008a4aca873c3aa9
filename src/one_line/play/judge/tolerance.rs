//! How far a line may stray from its region, and whether it went further.

use super::course::{Crossing, Polygon, passes_over, span_in_circle};
use crate::one_line::{
    Point,
    geometry::{Segment, edges, signed_area},
};

/// How far a stray may get from its region, in standard units.
const REACH: f64 = 3.0;

/// The share of a thin shape's thickness that a stray may cover. A line that passes through gets
/// half the thickness away, so this must be less.
const THIN_SHARE: f64 = 0.4;

/// Two sides that are closer than this along the outline, in standard units, make a corner and
/// not a thin part. Clipping a corner is a graze, however sharp the corner is.
const CORNER: f64 = 24.0;

/// The tolerance for a stray that makes `crossing` on its way along `path`.
pub fn reach(shape: &Polygon, crossing: Crossing, path: Segment, unit: f64) -> f64 {
    let sides: Vec<Segment> = edges(&shape.vertices).collect();
    let perimeter: f64 = sides.iter().map(|side| side.length()).sum();
    let area = signed_area(&shape.vertices);
    let (side, at) = (sides[crossing.edge], path.at(crossing.fraction));

    let along = side.to - side.from;
    let turn = along.cross(path.to - path.from).signum();
    let mut thickness = REACH * unit / THIN_SHARE;
    if turn == area.signum() {
        // For a long strip this is its width. It stands in for shapes that are all corners.
        thickness = thickness.min(2.0 * area.abs() / perimeter);
    }

    let ahead = Point::new(-along.y, along.x) * (turn * thickness / along.length());
    let probe = Segment::new(at, at + ahead);
    let mut walked = at.distance(side.to);
    for &other in (sides[crossing.edge + 1..].iter()).chain(&sides[..crossing.edge]) {
        if let Some(fraction) = passes_over(probe, other) {
            let apart = walked + other.from.distance(probe.at(fraction));
            if apart.min(perimeter - apart) > CORNER * unit {
                thickness = thickness.min(fraction * probe.length());
            }
        }
        walked += other.length();
    }
    thickness * THIN_SHARE
}

/// Whether every point of `path` is nearer than `reach` to one of `sides`.
pub fn stays_near(path: Segment, sides: &[Segment], reach: f64) -> bool {
    let around = path.bounds().grown(reach);
    let mut near = sides.iter().filter(|side| side.bounds().overlaps(around));
    if path.length() <= reach * 1e-6 {
        return near.any(|side| side.distance_to(path.to) < reach);
    }
    let spans: Vec<(f64, f64)> = near.filter_map(|&s| span_near(path, s, reach)).collect();
    let mut covered = 0.0;
    while covered <= 1.0 {
        match spans
            .iter()
            .find(|(from, to)| *from < covered && covered < *to)
        {
            Some(&(_, to)) => covered = to,
            None => return false,
        }
    }
    true
}

/// How far along `path`, from the fraction `from` on, it gets too far from `side` to be forgiven.
pub fn escape(path: Segment, from: f64, side: Segment, unit: f64) -> Option<f64> {
    let reach = REACH * unit;
    let leaves = || span_near(path, side, reach).map_or(from, |span| span.1.clamp(from, 1.0));
    (side.distance_to(path.to) >= reach).then(leaves)
}

/// The fractions between which the line through `path` is nearer than `reach` to `side`.
fn span_near(path: Segment, side: Segment, reach: f64) -> Option<(f64, f64)> {
    let length = side.length();
    let along = (side.to - side.from) * (1.0 / length);
    let (start, step) = (path.from - side.from, path.to - path.from);
    let lengthwise = span_between(along.dot(start), along.dot(step), 0.0, length);
    let sideways = span_between(along.cross(start), along.cross(step), -reach, reach);
    let beside = (lengthwise.0.max(sideways.0), lengthwise.1.min(sideways.1));

    // The band beside the side and the discs at its ends make one convex figure.
    let ends = [side.from, side.to].map(|end| span_in_circle(path, end, reach));
    let parts = ends.into_iter().flatten();
    let parts = parts.chain((beside.0 < beside.1).then_some(beside));
    parts.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

/// The values of `t` for which `start + t * step` is between `low` and `high`.
fn span_between(start: f64, step: f64, low: f64, high: f64) -> (f64, f64) {
    if step != 0.0 {
        let (a, b) = ((low - start) / step, (high - start) / step);
        (a.min(b), a.max(b))
    } else if low < start && start < high {
        (f64::NEG_INFINITY, f64::INFINITY)
    } else {
        (0.0, 0.0)
    }
}
