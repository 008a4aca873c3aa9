//! The outlines of the regions that all the edges of a level cut its board into.
//!
//! A region with holes has several outlines, but a line that leaves through one of them can only
//! come back through the same one. So an outline is all it takes to tell a return from a passage
//! to another region, even one that lies in the same shapes.

use super::course::{Course, meeting};
use crate::one_line::{
    Point,
    geometry::{Bounds, Segment, edges},
};

/// A level whose edges have more ends and cuts than this is played without tolerance, since
/// tracing it would stall the page.
const MOST_CUTS: usize = 40_000;

/// A closed run of edges, with one region all along the same side of it.
#[derive(Debug)]
pub struct Outline {
    pub sides: Vec<Segment>,
    /// A point just inside the region.
    pub inside: Point,
    bounds: Bounds,
}

impl Outline {
    fn new(corners: &[Point], epsilon: f64) -> Self {
        let sides: Vec<Segment> = edges(corners).collect();
        let longer = |a: Segment, &b: &Segment| if b.length() > a.length() { b } else { a };
        let longest = sides.iter().fold(sides[0], longer);
        let step = longest.to - longest.from;
        let inward = Point::new(-step.y, step.x) * (4.0 * epsilon / longest.length());
        Self {
            inside: longest.at(0.5) + inward,
            bounds: Bounds::of(corners),
            sides,
        }
    }

    pub fn passes(&self, point: Point, epsilon: f64) -> bool {
        let near = |side: &Segment| side.distance_to(point) <= 4.0 * epsilon;
        self.bounds.grown(4.0 * epsilon).contains(point) && self.sides.iter().any(near)
    }
}

/// The outlines of every region that a line can be in.
pub fn outlines(course: &Course) -> Vec<Outline> {
    let frame = course.board.corners();
    let polygons = course.shapes.iter().chain(&course.reds);
    let mut sides: Vec<Segment> = edges(&frame).collect();
    sides.extend(polygons.flat_map(|polygon| edges(&polygon.vertices)));

    let epsilon = course.epsilon();
    let Some(cut_sides) = cut(&sides, epsilon) else {
        return Vec::new();
    };
    let mut all = Graph::join(&cut_sides, epsilon).trace(epsilon);
    all.retain(|each| course.board.contains(each.inside) && course.red_at(each.inside).is_none());
    all
}

/// For each side, the points at which it ends or meets another, in order.
fn cut(sides: &[Segment], epsilon: f64) -> Option<Vec<Vec<Point>>> {
    let boxes: Vec<Bounds> = sides.iter().map(|s| s.bounds().grown(epsilon)).collect();
    let mut cuts = 0;
    let mut cut_sides = Vec::new();
    for (&side, bounds) in sides.iter().zip(&boxes) {
        let mut fractions = vec![(0.0, 0), (1.0, 0)];
        for (&other, _) in (sides.iter().zip(&boxes)).filter(|(_, b)| b.overlaps(*bounds)) {
            // Every vertex begins a side, so looking at `from` alone finds them all.
            if side.distance_to(other.from) <= epsilon {
                fractions.push((side.nearest_fraction(other.from), 0));
            } else if side.crosses(other) {
                fractions.push((meeting(side, other), 0));
            }
        }
        put_in_order(&mut fractions);
        fractions.dedup();
        cuts += fractions.len();
        if cuts > MOST_CUTS {
            return None;
        }
        cut_sides.push(fractions.iter().map(|each| side.at(each.0)).collect());
    }
    Some(cut_sides)
}

struct Graph {
    nodes: Vec<Point>,
    /// Each node's neighbours, in order of their bearing from it.
    around: Vec<Vec<usize>>,
}

impl Graph {
    /// Links the points along each side, so that sides that lie on each other become one.
    fn join(cut_sides: &[Vec<Point>], epsilon: f64) -> Self {
        let nodes = cut_sides.concat();
        let merged = merge(&nodes, epsilon);
        let mut links: Vec<Vec<(f64, usize)>> = vec![Vec::new(); nodes.len()];
        let mut first = 0;
        for side in cut_sides {
            for pair in merged[first..first + side.len()].windows(2) {
                for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                    if from != to && links[from].iter().all(|link| link.1 != to) {
                        links[from].push((bearing(nodes[to] - nodes[from]), to));
                    }
                }
            }
            first += side.len();
        }
        let around = links.into_iter().map(|mut links| {
            put_in_order(&mut links);
            links.iter().map(|link| link.1).collect()
        });
        let around = around.collect();
        Self { nodes, around }
    }

    /// Walks every link in both directions, always taking the sharpest turn to the same side.
    fn trace(&self, epsilon: f64) -> Vec<Outline> {
        let mut walked: Vec<Vec<bool>> = self.around.iter().map(|a| vec![false; a.len()]).collect();
        let mut outlines = Vec::new();
        for (start, exits) in self.around.iter().enumerate() {
            for first_exit in 0..exits.len() {
                let (mut node, mut exit) = (start, first_exit);
                let mut corners = Vec::new();
                while !std::mem::replace(&mut walked[node][exit], true) {
                    corners.push(self.nodes[node]);
                    let next = self.around[node][exit];
                    let ways = &self.around[next];
                    let back = ways.iter().position(|&way| way == node).unwrap_or(0);
                    (node, exit) = (next, (back + ways.len() - 1) % ways.len());
                }
                if !corners.is_empty() {
                    outlines.push(Outline::new(&corners, epsilon));
                }
            }
        }
        outlines
    }
}

/// For each point, the index of the one that stands for all those within `epsilon` of it.
fn merge(points: &[Point], epsilon: f64) -> Vec<usize> {
    // Sweeping at a slant keeps the columns of a grid from all falling in one window.
    let slanted = |point: &Point| point.x + point.y * std::f64::consts::FRAC_1_PI;
    let mut sweep: Vec<(f64, usize)> = points.iter().map(slanted).zip(0..).collect();
    put_in_order(&mut sweep);
    let mut merged: Vec<usize> = (0..points.len()).collect();
    for (place, &(key, index)) in sweep.iter().enumerate() {
        let earlier = sweep[..place].iter().rev();
        let mut window = earlier.take_while(|other| key - other.0 <= 2.0 * epsilon);
        if let Some(twin) = window.find(|other| points[other.1].distance(points[index]) <= epsilon)
        {
            merged[index] = merged[twin.1];
        }
    }
    merged
}

/// A number that grows with the angle of `step`, once round the circle.
fn bearing(step: Point) -> f64 {
    let slope = step.y / (step.x.abs() + step.y.abs());
    if step.x >= 0.0 { slope } else { 2.0 - slope }
}

fn put_in_order(items: &mut [(f64, usize)]) {
    items.sort_by(|a, b| a.0.total_cmp(&b.0));
}
