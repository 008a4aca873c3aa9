//! A board divided into cells, and which cells border which.

use crate::one_line::{
    Point,
    geometry::{
        Bounds, Place, Segment, centroid, distance_to_outline, edges, locate, orient, signed_area,
    },
    solver::groups,
};

pub const WIDTH: f64 = 300.0;
pub const HEIGHT: f64 = 400.0;
pub const BOARD: Bounds = Bounds {
    min: Point::new(0.0, 0.0),
    max: Point::new(WIDTH, HEIGHT),
};

/// Corners closer than this become one, which rids the tiling of edges too short to wall.
const WELD: f64 = 9.0;

/// An edge from one of a tiling's corners to another.
pub type Side = [usize; 2];

#[derive(Clone, Debug)]
pub struct Cell {
    /// Clockwise.
    pub sides: Vec<Side>,
    pub centre: Point,
    /// The distance from the centre to the nearest side.
    pub room: f64,
}

/// All that two cells share.
#[derive(Clone, Debug)]
pub struct Border {
    pub cells: [usize; 2],
    pub sides: Vec<Side>,
    pub length: f64,
}

#[derive(Clone, Debug)]
pub struct Tiling {
    /// Whole numbers, so that cells share their edges exactly.
    pub corners: Vec<Point>,
    pub cells: Vec<Cell>,
    pub borders: Vec<Border>,
}

impl Tiling {
    /// From polygons that cover the board without overlapping.
    pub fn of(polygons: &[Vec<Point>]) -> Self {
        let (corners, rings) = weld(polygons);
        let cell = |ring: &Vec<usize>| {
            let outline: Vec<Point> = ring.iter().map(|&corner| corners[corner]).collect();
            let mut ring = ring.clone();
            if signed_area(&outline) < 0.0 {
                ring.reverse();
            }
            let ends = (0..ring.len()).map(|at| [ring[at], ring[(at + 1) % ring.len()]]);
            let centre = middle(&outline).rounded(1.0);
            Cell {
                sides: ends.flat_map(|side| divide(side, &corners)).collect(),
                centre,
                room: distance_to_outline(&outline, centre),
            }
        };
        let cells: Vec<Cell> = rings.iter().filter(|r| r.len() > 2).map(cell).collect();
        let borders = find_borders(&cells, &corners);
        Self {
            corners,
            cells,
            borders,
        }
    }

    pub fn segment(&self, side: Side) -> Segment {
        Segment::new(self.corners[side[0]], self.corners[side[1]])
    }

    pub fn touch(&self, a: usize, b: usize) -> bool {
        (self.borders.iter()).any(|border| border.cells == [a.min(b), a.max(b)])
    }

    /// The outline of some cells taken together. `None` unless it is a single loop.
    pub fn outline(&self, cells: impl Iterator<Item = usize>) -> Option<Vec<Point>> {
        let all: Vec<Side> = cells.flat_map(|at| self.cells[at].sides.clone()).collect();
        let mut outer = all.clone();
        outer.retain(|&[from, to]| !all.contains(&[to, from]));
        let mut corner = outer.first()?[0];
        let mut outline = Vec::new();
        while !outer.is_empty() {
            outline.push(self.corners[corner]);
            corner = outer.swap_remove(outer.iter().position(|side| side[0] == corner)?)[1];
        }
        Some(tidy(outline))
    }
}

/// The centroid, unless the polygon curves away from it and another point has far more room.
fn middle(polygon: &[Point]) -> Point {
    let room = |point| match locate(polygon, point) {
        Place::Inside => distance_to_outline(polygon, point),
        _ => 0.0,
    };
    let centre = centroid(polygon);
    let chords = (polygon.iter()).flat_map(|a| polygon.iter().map(|&b| a.lerp(b, 0.5)));
    let merits = chords.map(|at| (room(at) - 0.3 * at.distance(centre), at));
    let best = merits.max_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|best| best.0 > room(centre) + 1.0)
        .map_or(centre, |best| best.1)
}

/// Drops repeated vertices and those in line with their neighbours, and starts at the top left.
pub fn tidy(mut polygon: Vec<Point>) -> Vec<Point> {
    let is_needless = |polygon: &[Point], at: usize| {
        let [before, after] = [at + polygon.len() - 1, at + 1].map(|i| polygon[i % polygon.len()]);
        orient(before, polygon[at], after) == 0.0
    };
    while let Some(at) = (0..polygon.len()).find(|&at| is_needless(&polygon, at)) {
        polygon.remove(at);
    }
    let first = (0..polygon.len()).min_by_key(|&at| (polygon[at].y as i32, polygon[at].x as i32));
    polygon.rotate_left(first.unwrap_or(0));
    polygon
}

/// The distinct corners, and each polygon as a ring of them.
fn weld(polygons: &[Vec<Point>]) -> (Vec<Point>, Vec<Vec<usize>>) {
    let points = polygons.concat();
    let pairs = (0..points.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
    let close = pairs.filter(|&[a, b]| points[a].distance(points[b]) < WELD);
    let corner_of = groups::groups(points.len(), close);
    let corner = |number| {
        let members = (0..points.len()).filter(|&at| corner_of[at] == number);
        let span = Bounds::of(&members.map(|at| points[at]).collect::<Vec<_>>());
        // A corner on the rim stays there, so that the cells still cover the board.
        let settle = |low: f64, high: f64, end: f64| match (low < 0.5, high > end - 0.5) {
            (true, _) => 0.0,
            (_, true) => end,
            _ => (low + high) / 2.0,
        };
        let x = settle(span.min.x, span.max.x, WIDTH);
        Point::new(x, settle(span.min.y, span.max.y, HEIGHT)).rounded(1.0)
    };
    let corners = (0..groups::count(&corner_of)).map(corner).collect();
    let mut numbers = corner_of.iter().copied();
    let ring = |polygon: &Vec<Point>| {
        let mut ring: Vec<usize> = numbers.by_ref().take(polygon.len()).collect();
        ring.dedup();
        if ring.first() == ring.last() {
            ring.pop();
        }
        ring
    };
    (corners, polygons.iter().map(ring).collect())
}

/// Splits a side at each corner that lies on it, as where one brick meets two.
fn divide([from, to]: Side, corners: &[Point]) -> Vec<Side> {
    let segment = Segment::new(corners[from], corners[to]);
    let mut on_it: Vec<usize> = (0..corners.len())
        .filter(|&at| segment.contains(corners[at]))
        .collect();
    on_it.sort_by_key(|&at| corners[at].distance(segment.from) as u32);
    on_it.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}

/// In order of their cells.
fn find_borders(cells: &[Cell], corners: &[Point]) -> Vec<Border> {
    let mut borders: Vec<Border> = Vec::new();
    let mut owners: Vec<(Side, usize)> = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        for &[from, to] in &cell.sides {
            owners.push(([from, to], index));
            let Some(&(_, other)) = owners.iter().rfind(|owned| owned.0 == [to, from]) else {
                continue;
            };
            let cells = [other, index];
            let place = borders.partition_point(|border| border.cells < cells);
            if borders
                .get(place)
                .is_none_or(|border| border.cells != cells)
            {
                let (sides, length) = (Vec::new(), 0.0);
                borders.insert(
                    place,
                    Border {
                        cells,
                        sides,
                        length,
                    },
                );
            }
            borders[place].sides.push([from, to]);
            borders[place].length += corners[from].distance(corners[to]);
        }
    }
    borders
}

/// The part of a convex polygon that is nearer to `site` than to `rival`.
pub fn nearer_part(polygon: &[Point], site: Point, rival: Point) -> Vec<Point> {
    let beyond = |point: Point| (point - site.lerp(rival, 0.5)).dot(rival - site);
    let mut part = Vec::new();
    for edge in edges(polygon) {
        let (from, to) = (beyond(edge.from), beyond(edge.to));
        if from <= 0.0 {
            part.push(edge.from);
        }
        if from * to < 0.0 {
            part.push(edge.at(from / (from - to)));
        }
    }
    part
}
