//! Every edge on the board, cut wherever it meets another, and how much room the edges leave.

use super::set::Set;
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
}

/// The space around a point, in standard units.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// To red, or to a corner where three or more faces meet.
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
    pub fn of(level: &Level) -> Option<Self> {
        let board = level.board();
        let longest = level.width.max(level.height);
        let mut all = Vec::new();
        let mut add = |polygon: &[Point], is_red, shapes| {
            let on_board = edges(polygon).filter(|edge| edge.bounds().overlaps(board));
            all.extend(on_board.map(|segment| Edge {
                segment,
                is_red,
                shapes,
            }));
        };
        add(&board.corners(), false, Set::EMPTY);
        for (index, element) in level.elements.iter().enumerate() {
            match element.kind {
                Kind::Red { .. } => add(element.vertices(), true, Set::EMPTY),
                _ => add(element.vertices(), false, Set::only(index)),
            }
        }
        let corners = find_corners(&all, board, longest * WELD)?;
        let pieces = cut(&all, &corners, longest * WELD);
        let mut degrees = vec![0; corners.len()];
        for end in pieces.iter().flat_map(|piece| piece.ends) {
            degrees[end] += 1;
        }
        let mut outline = Self {
            corners,
            pieces,
            board,
            unit: level.unit(),
            is_junction: degrees.iter().map(|&degree| degree > 2).collect(),
            nearby: vec![Vec::new(); GRID * GRID],
            square: longest / GRID as f64,
        };
        outline.index_pieces();
        Some(outline)
    }

    fn index_pieces(&mut self) {
        for (index, piece) in self.pieces.iter().enumerate() {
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
        }
        is_same
    });
    pieces
}
