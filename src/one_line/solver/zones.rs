//! The parts of a board that are closed to the line until it has done something.

use super::set::Set;
use crate::one_line::{Kind, Level, Point};

/// The corners of one quarter of a 24-sided polygon whose sides touch a circle of radius 1. They
/// are written out because `sin` differs between platforms, and rounded outwards.
const QUARTER: [(f64, f64); 6] = [
    (1.0, 0.131_653),
    (0.931_852, 0.385_986),
    (0.800_2, 0.614_015),
    (0.614_015, 0.800_2),
    (0.385_986, 0.931_852),
    (0.131_653, 1.0),
];

/// A gate, or a numbered dot that is not the first.
pub struct Zone {
    pub element: usize,
    pub polygon: Vec<Point>,
    /// The gate itself, or the dot with the number before.
    pub needs: Set,
}

pub fn zones(level: &Level) -> Vec<Zone> {
    let all = || level.elements.iter().enumerate();
    let zones = all().filter_map(|(element, each)| {
        let (polygon, needed) = match each.kind {
            Kind::Red { gate: Some(_), .. } => (each.vertices().to_vec(), element),
            Kind::Dot {
                radius,
                order: Some(order),
                ..
            } => {
                let numbers = all().filter_map(|(at, other)| Some((other.order()?, at)));
                let (_, before) = numbers.filter(|&(other, _)| other < order).max()?;
                (around(each.position, radius), before)
            }
            _ => return None,
        };
        let needs = Set::only(needed);
        Some(Zone {
            element,
            polygon,
            needs,
        })
    });
    zones.collect()
}

fn around(centre: Point, radius: f64) -> Vec<Point> {
    let mut quarter = QUARTER.map(|(x, y)| Point::new(x, y));
    let mut corners = Vec::new();
    for _ in 0..4 {
        corners.extend(quarter.map(|at| centre + at * radius));
        quarter = quarter.map(|at| Point::new(-at.y, at.x));
    }
    corners
}
