//! The board as triangles, none of which an edge passes through.
//!
//! A line between two points of one triangle is always safe, so a walk from triangle to triangle
//! can always be drawn.

use spade::{
    ConstrainedDelaunayTriangulation, Point2, Triangulation as _, handles::FixedVertexHandle,
};

use super::{
    graph::Demands,
    groups,
    outline::{Outline, Room},
    set::Set,
    zones::{Zone, zones},
};
use crate::one_line::{
    Element, Kind, Level, Point,
    geometry::{Bounds, Place, Segment, edges, locate, signed_area},
};

/// In standard units, how finely edges are divided, so that triangles follow narrow passages.
const SPACING: f64 = 10.0;
/// The spacing grows rather than add more points than this.
const MAX_DIVISIONS: f64 = 3000.0;

type Triangulation = ConstrainedDelaunayTriangulation<Point2<f64>, (), Barrier>;

/// What stands along the side of a triangle.
#[derive(Clone, Copy, Default)]
struct Barrier {
    is_red: bool,
    /// A place among the outline's pieces.
    one_way: Option<usize>,
}

pub struct Triangle {
    pub corners: [Point; 3],
    pub shapes: Set,
    /// What opens the zones that it lies in.
    pub needs: Set,
    pub is_red: bool,
    pub openings: Vec<usize>,
}

impl Triangle {
    pub fn centre(&self) -> Point {
        let [a, b, c] = self.corners;
        (a + b + c) * (1.0 / 3.0)
    }

    pub fn area(&self) -> f64 {
        signed_area(&self.corners).abs()
    }

    pub fn contains(&self, point: Point) -> bool {
        Bounds::of(&self.corners).contains(point) && locate(&self.corners, point) != Place::Outside
    }
}

/// The best point at which to pass between two triangles.
pub struct Opening {
    pub between: [usize; 2],
    pub at: Point,
    pub room: Room,
    /// Passing it enters or leaves a shape or a zone, or crosses a one-way.
    pub is_border: bool,
    /// Whether a one-way forbids passing it from the first triangle, and from the second.
    pub barred: [bool; 2],
}

/// A point of a triangle at which a line can stop.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub triangle: usize,
    pub at: Point,
    pub ease: f64,
}

pub struct Mesh {
    pub outline: Outline,
    pub triangles: Vec<Triangle>,
    pub openings: Vec<Opening>,
    /// Each dot's place in the level, with a spot in every triangle that it can be touched from.
    pub dots: Vec<(usize, Vec<Spot>)>,
    /// For each element, what touching it gets done: itself, and the gates that it is a key to.
    pub grants: Vec<Set>,
    pub demands: Demands,
}

/// The places in the level of the elements that pass `test`.
pub fn select(level: &Level, test: impl Fn(&Element) -> bool) -> Set {
    let places = 0..level.elements.len();
    places.filter(|&at| test(&level.elements[at])).collect()
}

impl Mesh {
    /// `None` if the level is too intricate to cut up.
    pub fn of(level: &Level) -> Option<Self> {
        let zones = zones(level);
        let outline = Outline::of(level, &zones)?;
        let grants = level
            .elements
            .iter()
            .enumerate()
            .map(|(index, each)| match each.key() {
                None => Set::only(index),
                key => Set::only(index) | select(level, |other| other.gate() == key),
            });
        let triangulation = triangulate(&outline)?;
        let mut mesh = Self {
            outline,
            triangles: classify(&triangulation, level, &zones),
            openings: Vec::new(),
            dots: Vec::new(),
            grants: grants.collect(),
            demands: Demands {
                goal: select(level, Element::is_goal),
                finals: select(level, Element::is_final),
                twice: select(level, Element::is_twice),
            },
        };
        for (between, side, barrier) in sides(&triangulation) {
            mesh.add_opening(between, side, barrier.unwrap_or_default());
        }
        for (index, element) in level.elements.iter().enumerate() {
            if let Kind::Dot { radius, .. } = element.kind {
                let zone = zones.iter().find(|zone| zone.element == index);
                let needs = zone.map_or(Set::EMPTY, |zone| zone.needs);
                let spots = (0..mesh.triangles.len())
                    .filter(|&triangle| mesh.triangles[triangle].needs.covers(needs))
                    .filter_map(|triangle| mesh.spot_in_dot(triangle, element.position, radius));
                mesh.dots.push((index, spots.collect()));
            }
        }
        Some(mesh)
    }

    /// The triangle under `point`, unless that is red or off the board.
    pub fn triangle_at(&self, point: Point) -> Option<usize> {
        (self.triangles.iter()).position(|triangle| !triangle.is_red && triangle.contains(point))
    }

    pub fn spot(&self, triangle: usize, at: Point) -> Spot {
        let ease = self.outline.room(at).ease();
        Spot { triangle, at, ease }
    }

    /// A spot at `point`, or just inside the triangle if `point` is on an edge.
    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        let triangle = self.triangle_at(point)?;
        let at = match self.outline.room(point).edge > 1e-3 {
            true => point,
            false => point.lerp(self.triangles[triangle].centre(), 0.05),
        };
        Some(self.spot(triangle, at))
    }

    fn add_opening(&mut self, between: [usize; 2], side: Segment, barrier: Barrier) {
        let [a, b] = between.map(|index| &self.triangles[index]);
        let barred = barrier.one_way.map_or([false; 2], |piece| {
            // The first triangle is the one that a line comes into by crossing `side` forwards.
            let piece = &self.outline.pieces[piece];
            let [forwards, backwards] = piece.barred;
            match (piece.segment.to - piece.segment.from).dot(side.to - side.from) > 0.0 {
                true => [backwards, forwards],
                false => [forwards, backwards],
            }
        });
        if a.is_red || b.is_red || barrier.is_red || barred == [true; 2] {
            return;
        }
        let is_border = a.shapes != b.shapes || a.needs != b.needs || barrier.one_way.is_some();
        let measure = |fraction| (side.at(fraction), self.outline.room(side.at(fraction)));
        let (mut at, mut room) = measure(0.5);
        if !is_border && room.ease() < 2.0 * SPACING {
            for (other, its_room) in [0.25, 0.75].map(measure) {
                if its_room.ease() > room.ease() {
                    (at, room) = (other, its_room);
                }
            }
        }
        for triangle in between {
            self.triangles[triangle].openings.push(self.openings.len());
        }
        self.openings.push(Opening {
            between,
            at,
            room,
            is_border,
            barred,
        });
    }

    fn spot_in_dot(&self, index: usize, centre: Point, radius: f64) -> Option<Spot> {
        let triangle = &self.triangles[index];
        if triangle.is_red || !Bounds::of(&triangle.corners).grown(radius).contains(centre) {
            return None;
        }
        let holds_centre = triangle.contains(centre);
        if holds_centre && self.outline.room(centre).edge > 1.0 {
            return Some(self.spot(index, centre));
        }
        let ease_at = |at: Point, room: Room| {
            let depth = (radius - at.distance(centre)) / self.outline.unit;
            // Below any good spot at the centre, where a player would aim.
            room.ease().min(2.0 * depth).min(SPACING)
        };
        let openings = triangle
            .openings
            .iter()
            .map(|&opening| &self.openings[opening]);
        let mut inner = openings.filter(|opening| !opening.is_border);
        let (at, room) = match inner.find(|opening| opening.at.distance(centre) < radius / 2.0) {
            Some(opening) => (opening.at, opening.room),
            None => {
                let nearest = edges(&triangle.corners)
                    .map(|side| side.nearest(centre))
                    .chain(holds_centre.then_some(centre))
                    .min_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)))?;
                let slack = radius - nearest.distance(centre);
                if slack <= 0.0 {
                    return None;
                }
                let inwards = slack / 2.0 / nearest.distance(triangle.centre());
                let at = nearest.lerp(triangle.centre(), inwards.min(1.0));
                (at, self.outline.room(at))
            }
        };
        Some(Spot {
            triangle: index,
            at,
            ease: ease_at(at, room).max(0.0),
        })
    }
}

fn triangulate(outline: &Outline) -> Option<Triangulation> {
    let length: f64 = outline.pieces.iter().map(|p| p.segment.length()).sum();
    let spacing = (SPACING * outline.unit).max(length / MAX_DIVISIONS);
    let mut triangulation = Triangulation::new();
    let mut insert = |point: Point| triangulation.insert(Point2::new(point.x, point.y)).ok();
    let corners: Option<Vec<_>> = outline.corners.iter().map(|&at| insert(at)).collect();
    let corners = corners?;
    let mut constraints: Vec<([FixedVertexHandle; 2], usize)> = Vec::new();
    for (index, piece) in outline.pieces.iter().enumerate() {
        // An odd number of parts puts an opening at the very middle of each doorway.
        let parts = (piece.segment.length() / spacing) as u32 | 1;
        let mut from = corners[piece.ends[0]];
        for part in 1..parts {
            let to = insert(piece.segment.at(f64::from(part) / f64::from(parts)))?;
            constraints.push(([from, to], index));
            from = to;
        }
        constraints.push(([from, corners[piece.ends[1]]], index));
    }
    for ([from, to], index) in constraints {
        let piece = &outline.pieces[index];
        let added = triangulation.try_add_constraint(from, to);
        if added.is_empty() && from != to {
            return None;
        }
        for edge in added {
            let data = triangulation.undirected_edge_data_mut(edge.as_undirected());
            let barrier = data.data_mut();
            barrier.is_red |= piece.is_red;
            barrier.one_way = barrier.one_way.or(piece.is_one_way().then_some(index));
        }
    }
    Some(triangulation)
}

/// Each side that two triangles share. If it lies along an edge, also what stands there.
fn sides(mesh: &Triangulation) -> impl Iterator<Item = ([usize; 2], Segment, Option<Barrier>)> {
    mesh.undirected_edges().filter_map(|side| {
        let forward = side.as_directed();
        let faces = [forward.face().as_inner()?, forward.rev().face().as_inner()?];
        let [from, to] = side.positions().map(|at| Point::new(at.x, at.y));
        let edge = side.is_constraint_edge().then(|| *side.data().data());
        // Face 0 is the outside.
        Some((faces.map(|f| f.index() - 1), Segment::new(from, to), edge))
    })
}

/// Finds the polygons over each region once, at its largest triangle, where rounding cannot tell.
fn classify(triangulation: &Triangulation, level: &Level, zones: &[Zone]) -> Vec<Triangle> {
    let mut triangles: Vec<Triangle> = triangulation
        .inner_faces()
        .map(|face| Triangle {
            corners: face.positions().map(|at| Point::new(at.x, at.y)),
            shapes: Set::EMPTY,
            needs: Set::EMPTY,
            is_red: false,
            openings: Vec::new(),
        })
        .collect();
    let open = sides(triangulation).filter(|(_, _, edge)| edge.is_none());
    let regions = groups::groups(triangles.len(), open.map(|(between, ..)| between));
    let mut largest = vec![(-1.0, Point::default()); groups::count(&regions)];
    for (triangle, &region) in triangles.iter().zip(&regions) {
        if triangle.area() > largest[region].0 {
            largest[region] = (triangle.area(), triangle.centre());
        }
    }
    let reds = select(level, |each| {
        matches!(each.kind, Kind::Red { gate: None, .. })
    });
    let shapes = select(level, |each| matches!(each.kind, Kind::Shape { .. }));
    let over = |&(_, point): &(f64, Point)| {
        let covers = |polygon: &[Point]| locate(polygon, point) != Place::Outside;
        let zones = zones.iter().filter(|zone| covers(&zone.polygon));
        let needs = zones.fold(Set::EMPTY, |needs, zone| needs | zone.needs);
        (select(level, |each| covers(each.vertices())), needs)
    };
    let over: Vec<(Set, Set)> = largest.iter().map(over).collect();
    for (triangle, &region) in triangles.iter_mut().zip(&regions) {
        let (polygons, needs) = over[region];
        (triangle.shapes, triangle.needs) = (polygons & shapes, needs);
        triangle.is_red = polygons.meets(reds);
    }
    triangles
}
