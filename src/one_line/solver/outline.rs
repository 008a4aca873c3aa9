//! Every edge on the board, cut wherever it meets another, and how much room the edges leave.

use super::{set::Set, zones::Zone};
use crate::one_line::{
    Kind, Level, Point,
    geometry::{Bounds, Segment, edges},
};

/// Points closer than this share of the board are one point. Crossings have to be rounded, and
/// without welding the rounding would open slivers between edges that meet.
const WELD: f64 = 1e-9;
/// The most vertices and crossings that a board is cut at.
const MAX_CORNERS: usize = 12_000;
/// In standard units, the distance beyond which more room makes no difference.
const AMPLE: f64 = 32.0;
/// How much nearer than to red a line may come to a shape's edge, which it can cross.
const EDGE_ALLOWANCE: f64 = 10.0;
/// Squares along the longer side of the board, in the index of pieces.
const GRID: usize = 32;

/// A stretch of edge that no other edge crosses.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub ends: [usize; 2],
    pub segment: Segment,
    pub bounds: Bounds,
    pub is_red: bool,
    /// The shapes that a line enters or leaves by crossing it.
    pub shapes: Set,
    /// What opens the zones that it bounds.
    pub needs: Set,
    /// It bounds nothing but zones, so it is as good as gone once they are open.
    pub is_soft: bool,
    /// Whether one-ways forbid crossing `segment` forwards, and backwards.
    pub barred: [bool; 2],
}

impl Piece {
    pub fn is_one_way(&self) -> bool {
        self.barred != [false; 2]
    }
}

/// The space around a point, in standard units.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// To red, or to a corner where three or more faces meet, or a one-way ends.
    pub hazard: f64,
    /// To any edge.
    pub edge: f64,
}

impl Room {
    /// How easy it is to draw a line through the point.
    pub fn ease(self) -> f64 {
        self.hazard.min(self.edge + EDGE_ALLOWANCE)
    }
}

/// An edge as the level gives it, or a side of the board.
#[derive(Clone, Copy)]
struct Edge {
    segment: Segment,
    is_red: bool,
    shapes: Set,
    needs: Set,
    is_one_way: bool,
}

pub struct Outline {
    pub corners: Vec<Point>,
    pub pieces: Vec<Piece>,
    pub board: Bounds,
    pub unit: f64,
    is_junction: Vec<bool>,
    /// For each square of a grid over the board, the pieces within `AMPLE` of it.
    nearby: Vec<Vec<usize>>,
    square: f64,
}

impl Outline {
    /// `None` if the edges cross too often.
    pub fn of(level: &Level, zones: &[Zone]) -> Option<Self> {
        let board = level.board();
        let longest = level.width.max(level.height);
        let mut all = all_edges(level, zones);
        all.retain(|edge| edge.segment.bounds().overlaps(board));
        let corners = find_corners(&all, board, longest * WELD)?;
        let pieces = cut(&all, &corners, longest * WELD);
        let mut degrees = vec![(0, 0); corners.len()];
        for piece in pieces.iter().filter(|piece| !piece.is_soft) {
            for end in piece.ends {
                degrees[end].0 += 1;
                degrees[end].1 += usize::from(piece.is_one_way());
            }
        }
        let mut outline = Self {
            corners,
            pieces,
            board,
            unit: level.unit(),
            is_junction: degrees
                .iter()
                .map(|&(all, one_ways)| all > 2 || one_ways == 1)
                .collect(),
            nearby: vec![Vec::new(); GRID * GRID],
            square: longest / GRID as f64,
        };
        outline.index_pieces();
        Some(outline)
    }

    fn index_pieces(&mut self) {
        for (index, piece) in self.pieces.iter().enumerate().filter(|(_, it)| !it.is_soft) {
            let reach = piece.bounds.grown(AMPLE * self.unit);
            let ([left, top], [right, bottom]) = (self.cell(reach.min), self.cell(reach.max));
            for row in top..=bottom {
                for column in left..=right {
                    self.nearby[row * GRID + column].push(index);
                }
            }
        }
    }

    fn cell(&self, point: Point) -> [usize; 2] {
        [point.x, point.y].map(|along| ((along / self.square) as usize).min(GRID - 1))
    }

    pub fn room(&self, point: Point) -> Room {
        let [column, row] = self.cell(point);
        let (mut hazard, mut edge) = (AMPLE * self.unit, AMPLE * self.unit);
        for &index in &self.nearby[row * GRID + column] {
            let piece = &self.pieces[index];
            let to_bounds = piece.bounds.clamp(point) - point;
            if to_bounds.dot(to_bounds) >= hazard * hazard {
                continue;
            }
            let distance = piece.segment.distance_to(point);
            edge = edge.min(distance);
            if piece.is_red {
                hazard = hazard.min(distance);
                continue;
            }
            for end in piece.ends.into_iter().filter(|&end| self.is_junction[end]) {
                hazard = hazard.min(self.corners[end].distance(point));
            }
        }
        Room {
            hazard: hazard / self.unit,
            edge: edge / self.unit,
        }
    }
}

fn all_edges(level: &Level, zones: &[Zone]) -> Vec<Edge> {
    let plain = |segment| Edge {
        segment,
        is_red: false,
        shapes: Set::EMPTY,
        needs: Set::EMPTY,
        is_one_way: false,
    };
    let mut all: Vec<Edge> = edges(&level.board().corners()).map(plain).collect();
    for (index, element) in level.elements.iter().enumerate() {
        let (sides, shapes) = (edges(element.vertices()).map(plain), Set::only(index));
        match element.kind {
            Kind::Shape { .. } => all.extend(sides.map(|side| Edge { shapes, ..side })),
            Kind::Red { gate: None, .. } => all.extend(sides.map(|side| Edge {
                is_red: true,
                ..side
            })),
            Kind::OneWay { .. } => all.extend(sides.take(1).map(|side| Edge {
                is_one_way: true,
                ..side
            })),
            Kind::Red { .. } | Kind::Dot { .. } => {}
        }
    }
    for &Zone {
        ref polygon, needs, ..
    } in zones
    {
        all.extend(edges(polygon).map(|side| Edge {
            needs,
            ..plain(side)
        }));
    }
    all
}

/// The vertices and crossings that are on the board, welded, from left to right.
fn find_corners(all: &[Edge], board: Bounds, weld: f64) -> Option<Vec<Point>> {
    let mut points = Vec::new();
    let reach = board.grown(weld);
    let bounds: Vec<Bounds> = all.iter().map(|edge| edge.segment.bounds()).collect();
    for (index, &Edge { segment: edge, .. }) in all.iter().enumerate() {
        let crossings = (0..index)
            .filter(|&other| {
                bounds[other].overlaps(bounds[index]) && edge.crosses(all[other].segment)
            })
            .map(|other| crossing(edge, all[other].segment));
        let found = crossings.chain([edge.from, edge.to]);
        points.extend(found.filter(|&point| reach.contains(point)));
        if points.len() > 8 * MAX_CORNERS {
            return None;
        }
    }
    let snap = |along: f64, end: f64| match along {
        _ if along <= weld => 0.0,
        _ if along >= end - weld => end,
        _ => along,
    };
    for point in &mut points {
        *point = Point::new(snap(point.x, board.max.x), snap(point.y, board.max.y));
    }
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut corners: Vec<Point> = Vec::new();
    for point in points {
        let mut abreast = (corners.iter().rev()).take_while(|kept| point.x - kept.x <= weld / 2.0);
        if !abreast.any(|kept| (kept.y - point.y).abs() <= weld / 2.0) {
            corners.push(point);
        }
    }
    (corners.len() <= MAX_CORNERS).then_some(corners)
}

fn crossing(edge: Segment, other: Segment) -> Point {
    // Clamping makes a crossing with an upright or level edge exact.
    other.bounds().clamp(edge.at(edge.crossing_fraction(other)))
}

/// Joins the corners along each edge. What is off the board has no corners, and so falls away.
fn cut(all: &[Edge], corners: &[Point], weld: f64) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for &Edge {
        segment: edge,
        is_red,
        shapes,
        needs,
        is_one_way,
    } in all
    {
        let reach = edge.bounds().grown(2.0 * weld);
        let first = corners.partition_point(|corner| corner.x < reach.min.x);
        let mut along: Vec<(f64, usize)> = (first..corners.len())
            .take_while(|&index| corners[index].x <= reach.max.x)
            .filter(|&index| reach.contains(corners[index]))
            .filter(|&index| edge.distance_to(corners[index]) <= 2.0 * weld)
            .map(|index| ((corners[index] - edge.from).dot(edge.to - edge.from), index))
            .collect();
        along.sort_by(|a, b| a.0.total_cmp(&b.0));
        for pair in along.windows(2) {
            let (a, b) = (pair[0].1, pair[1].1);
            let ends = [a.min(b), a.max(b)];
            let segment = Segment::new(corners[ends[0]], corners[ends[1]]);
            pieces.push(Piece {
                ends,
                segment,
                bounds: segment.bounds(),
                is_red,
                shapes,
                needs,
                is_soft: !needs.is_empty(),
                // A piece may run against its edge.
                barred: [is_one_way && a > b, is_one_way && a < b],
            });
        }
    }
    // Edges that lie on each other give one piece.
    pieces.sort_by_key(|piece| piece.ends);
    pieces.dedup_by(|twin, piece| {
        let is_same = twin.ends == piece.ends;
        if is_same {
            piece.is_red |= twin.is_red;
            piece.shapes |= twin.shapes;
            piece.needs |= twin.needs;
            piece.is_soft &= twin.is_soft;
            piece.barred = [0, 1].map(|way| piece.barred[way] || twin.barred[way]);
        }
        is_same
    });
    pieces
}
