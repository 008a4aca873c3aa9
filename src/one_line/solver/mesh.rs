//! The board as triangles, none of which an edge passes through.
//!
//! A line between two points of one triangle is always safe, so a walk from triangle to triangle
//! can always be drawn.

use spade::{
    ConstrainedDelaunayTriangulation, Point2, Triangulation as _, handles::FixedVertexHandle,
};

use super::{
    groups,
    outline::{Outline, Room},
    set::Set,
};
use crate::one_line::{
    Element, Kind, Level, Point,
    geometry::{Bounds, Place, Segment, edges, locate, signed_area},
};

/// In standard units, how finely edges are divided, so that triangles follow narrow passages.
const SPACING: f64 = 10.0;
/// The spacing grows rather than add more points than this.
const MAX_DIVISIONS: f64 = 3000.0;

/// Each edge records whether it is red.
type Triangulation = ConstrainedDelaunayTriangulation<Point2<f64>, (), bool>;

pub struct Triangle {
    pub corners: [Point; 3],
    pub shapes: Set,
    pub is_red: bool,
    pub gates: Vec<usize>,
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
pub struct Gate {
    pub between: [usize; 2],
    pub at: Point,
    pub room: Room,
    /// Passing it enters or leaves a shape.
    pub is_border: bool,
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
    pub gates: Vec<Gate>,
    /// Each dot's place in the level, with a spot in every triangle that it can be touched from.
    pub dots: Vec<(usize, Vec<Spot>)>,
    pub goal: Set,
    pub finals: Set,
}

/// The places in the level of the elements that pass `test`.
pub fn select(level: &Level, test: impl Fn(&Element) -> bool) -> Set {
    let places = 0..level.elements.len();
    places.filter(|&at| test(&level.elements[at])).collect()
}

impl Mesh {
    /// `None` if the level is too intricate to cut up.
    pub fn of(level: &Level) -> Option<Self> {
        let outline = Outline::of(level)?;
        let triangulation = triangulate(&outline)?;
        let mut mesh = Self {
            outline,
            triangles: classify(&triangulation, level),
            gates: Vec::new(),
            dots: Vec::new(),
            goal: select(level, |each| !matches!(each.kind, Kind::Red { .. })),
            finals: select(level, Element::is_final),
        };
        for (between, side, _) in sides(&triangulation).filter(|&(_, _, edge)| edge != Some(true)) {
            mesh.add_gate(between, side);
        }
        for (index, element) in level.elements.iter().enumerate() {
            if let Kind::Dot { radius, .. } = element.kind {
                let spots = (0..mesh.triangles.len())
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

    fn add_gate(&mut self, between: [usize; 2], side: Segment) {
        let [a, b] = between.map(|index| &self.triangles[index]);
        if a.is_red || b.is_red {
            return;
        }
        let is_border = a.shapes != b.shapes;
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
            self.triangles[triangle].gates.push(self.gates.len());
        }
        self.gates.push(Gate {
            between,
            at,
            room,
            is_border,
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
        let gates = triangle.gates.iter().map(|&gate| &self.gates[gate]);
        let mut inner = gates.filter(|gate| !gate.is_border);
        let (at, room) = match inner.find(|gate| gate.at.distance(centre) < radius / 2.0) {
            Some(gate) => (gate.at, gate.room),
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
    let mut constraints: Vec<([FixedVertexHandle; 2], bool)> = Vec::new();
    for piece in &outline.pieces {
        // An odd number of parts puts a gate at the very middle of each opening.
        let parts = (piece.segment.length() / spacing) as u32 | 1;
        let mut from = corners[piece.ends[0]];
        for part in 1..parts {
            let to = insert(piece.segment.at(f64::from(part) / f64::from(parts)))?;
            constraints.push(([from, to], piece.is_red));
            from = to;
        }
        constraints.push(([from, corners[piece.ends[1]]], piece.is_red));
    }
    for ([from, to], is_red) in constraints {
        let added = triangulation.try_add_constraint(from, to);
        if added.is_empty() && from != to {
            return None;
        }
        for edge in added {
            let data = triangulation.undirected_edge_data_mut(edge.as_undirected());
            *data.data_mut() |= is_red;
        }
    }
    Some(triangulation)
}

/// Each side that two triangles share. If it lies along an edge, also whether that is red.
fn sides(mesh: &Triangulation) -> impl Iterator<Item = ([usize; 2], Segment, Option<bool>)> {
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
fn classify(triangulation: &Triangulation, level: &Level) -> Vec<Triangle> {
    let mut triangles: Vec<Triangle> = triangulation
        .inner_faces()
        .map(|face| Triangle {
            corners: face.positions().map(|at| Point::new(at.x, at.y)),
            shapes: Set::EMPTY,
            is_red: false,
            gates: Vec::new(),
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
    let reds = select(level, |each| matches!(each.kind, Kind::Red { .. }));
    let over = |point| select(level, |e| locate(e.vertices(), point) != Place::Outside);
    let polygons: Vec<Set> = largest.iter().map(|&(_, point)| over(point)).collect();
    for (triangle, &region) in triangles.iter_mut().zip(&regions) {
        triangle.shapes = polygons[region] - reds;
        triangle.is_red = polygons[region].meets(reds);
    }
    triangles
}
