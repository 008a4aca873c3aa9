//! What lies under a finger: an element, or a handle of the selected one.
//!
//! Sizes here are in screen pixels, and `pixel` is the length of one on the board.

use crate::one_line::{
    Element, ElementId, Kind, Point, Puzzle,
    geometry::{Place, distance_to_outline, edges, locate},
};

/// Half of a thumb-sized target.
pub(super) const REACH: f64 = 22.0;
/// Size handles stand outside the element, which leaves all of it free to drag.
const STAND_OFF: f64 = 12.0;
/// An edge any shorter has no room for a handle between those at its ends.
const ROOMY_EDGE: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Body,
    /// Stretches the sides that this points to: each coordinate is -1, 0 or 1.
    Side(Point),
    Corner(usize),
    /// The middle of an edge, which becomes the corner of this index.
    NewCorner(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub grip: Grip,
    pub at: Point,
}

/// The point of an element's box that `side` points to.
pub(super) fn side_point(element: &Element, side: Point) -> Point {
    let extent = element.extent();
    let half = (extent.max - extent.min) * 0.5;
    extent.centre() + Point::new(half.x * side.x, half.y * side.y)
}

pub(super) fn handles(element: &Element, reshaping: bool, pixel: f64) -> Vec<Handle> {
    let mut handles = Vec::new();
    if let Some(arrow) = element.one_way() {
        let end = |(at, index)| Handle {
            grip: Grip::Corner(index),
            at,
        };
        return [(arrow.from, 0), (arrow.to, 1)].map(end).into();
    }
    if reshaping {
        for (index, edge) in edges(element.vertices()).enumerate() {
            let mut add = |grip, at| handles.push(Handle { grip, at });
            add(Grip::Corner(index), edge.from);
            if edge.length() >= ROOMY_EDGE * pixel {
                add(Grip::NewCorner(index + 1), edge.at(0.5));
            }
        }
        return handles;
    }
    let size = element.extent().max - element.extent().min;
    let sides: &[(i8, i8)] = match element.kind {
        Kind::Dot { .. } => &[(1, 0), (-1, 0)],
        _ if size.x.min(size.y) < ROOMY_EDGE * pixel => &[(1, 0), (0, 1), (-1, 0), (0, -1)],
        _ => &[
            (1, 0),
            (0, 1),
            (-1, 0),
            (0, -1),
            (1, 1),
            (-1, 1),
            (-1, -1),
            (1, -1),
        ],
    };
    for &(x, y) in sides {
        let side = Point::new(x.into(), y.into());
        handles.push(Handle {
            grip: Grip::Side(side),
            at: side_point(element, side) + side * (STAND_OFF * pixel / side.length()),
        });
    }
    handles
}

/// The handle that a press at `at` takes. The element's own body competes with its handles.
pub(super) fn handle_at(element: &Element, reshaping: bool, at: Point, pixel: f64) -> Option<Grip> {
    let mut least = REACH * pixel;
    match distance_to(element, at) {
        _ if element.one_way().is_some() => least = least.min(element.position.distance(at)),
        0.0 if !reshaping => return None,
        0.0 => least = least.min(element.position.distance(at)),
        // Beside a thin wall, a near miss of the wall is likelier than one of a handle.
        gap if !reshaping => least = least.min(gap + STAND_OFF / 3.0 * pixel),
        _ => {}
    }
    let mut nearest = None;
    for handle in handles(element, reshaping, pixel) {
        if handle.at.distance(at) < least {
            (nearest, least) = (Some(handle.grip), handle.at.distance(at));
        }
    }
    nearest
}

/// The elements that a press at `at` could mean, the likeliest first.
///
/// Small and thin ones count from a little way off and come first, since a large one can be
/// pressed somewhere else.
pub(super) fn elements_at(puzzle: &Puzzle, at: Point, pixel: f64) -> Vec<ElementId> {
    let mut hits: Vec<(f64, ElementId)> = Vec::new();
    for element in &puzzle.elements {
        let size = element.extent().max - element.extent().min;
        let breadth = if element.one_way().is_some() {
            0.0
        } else {
            size.x.min(size.y)
        };
        let distance = distance_to(element, at);
        if distance <= (REACH * pixel - breadth / 2.0).max(0.0) {
            let rank = breadth + 2.0 * distance;
            hits.insert(hits.partition_point(|hit| hit.0 < rank), (rank, element.id));
        }
    }
    hits.into_iter().map(|(_, id)| id).collect()
}

/// Zero from inside.
fn distance_to(element: &Element, at: Point) -> f64 {
    match element.kind {
        Kind::Dot { radius, .. } => (element.position.distance(at) - radius).max(0.0),
        _ if locate(element.vertices(), at) != Place::Outside => 0.0,
        _ => distance_to_outline(element.vertices(), at),
    }
}
