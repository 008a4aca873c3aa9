//! The course of each link's arrow, chosen to miss the candidates that it is not about.
//!
//! A candidate has a square of 100 units, and a cell 300. An arrow is a plain arc where one is clear.
//! Otherwise it follows the lanes between the squares, which are always free.

use std::ops::{Add, Mul, Sub};

use crate::sudoku::{Candidate, Cell, CellSet, Link, Notes};

/// The width of the board.
pub const SIZE: f32 = 2700.0;
/// How near an arrow's line may come to the centre of another candidate.
pub const CLEARANCE: f32 = 40.0;

const SQUARE: f32 = 100.0;
/// An arrow starts and ends outside the ring round a marked candidate.
const RING: f32 = 50.0;
const HEAD_LENGTH: f32 = 32.0;
const HEAD_HALF_WIDTH: f32 = 17.0;
/// A head's corners are points, and may come nearer than a line.
const HEAD_CLEARANCE: f32 = 30.0;
const SHORTEST: f32 = 60.0;
const SAMPLE_SPACING: f32 = 20.0;

/// Each is in units of length that a detour may cost.
const LANE_COST: f32 = 250.0;
const COST_OVER_A_DIGIT: f32 = 14.0;
const COST_OVER_AN_ARROW: f32 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrow {
    /// Close enough together to be drawn as straight lines.
    pub line: Vec<Point>,
    /// One corner, the tip, and the other corner.
    pub head: [Point; 3],
}

pub fn centre(Candidate { cell, digit }: Candidate) -> Point {
    let along = |cell: usize, place: usize| ((cell * 3 + place) as f32 + 0.5) * SQUARE;
    Point {
        x: along(cell.column(), digit.index() % 3),
        y: along(cell.row(), digit.index() / 3),
    }
}

/// An arrow for each link. None depends on a later link, so walking a chain moves none of them.
pub fn route(links: &[Link], candidates: &Notes, filled: CellSet) -> Vec<Arrow> {
    let mut obstacles = Obstacles {
        candidates,
        filled,
        drawn: vec![false; Obstacles::PATCHES * Obstacles::PATCHES],
    };
    let best = |link: &Link| {
        let (from, to) = (centre(link.from), centre(link.to));
        let arcs = arcs(from, to).into_iter().map(|it| (it, 0.0));
        let lanes = lanes(from, to).into_iter().map(|it| (it, LANE_COST));
        let priced = arcs.chain(lanes).filter_map(|(course, extra)| {
            let arrow = Arrow::along(&course, from, to)?;
            Some((obstacles.cost(&arrow, [from, to]) + extra, arrow))
        });
        let (_, arrow) = priced.min_by(|a, b| a.0.total_cmp(&b.0))?;
        obstacles.add(&arrow);
        Some(arrow)
    };
    links.iter().filter_map(best).collect()
}

/// Quadratic curves, end to end, each as its start, control point and end.
type Course = Vec<[Point; 3]>;

/// Bows of several depths to either side, leaning to either end or to neither.
fn arcs(from: Point, to: Point) -> Vec<Course> {
    let (span, mut courses) = (to - from, Vec::new());
    let least = 60.0 + span.length() * 0.04;
    for depth in [0.0, 40.0, 80.0, 130.0, 190.0, 260.0] {
        for side in [1.0, -1.0] {
            for lean in [0.5, 0.25, 0.75] {
                let control = from + span * lean + span.normal() * (side * (least + depth));
                courses.push(vec![[from, control, to]]);
            }
        }
    }
    courses
}

/// Out by a corner of one square, along at most two lanes, and in by a corner of the other.
fn lanes(from: Point, to: Point) -> Vec<Course> {
    let corners = |centre: Point| {
        [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)]
            .map(|(x, y)| centre + Point { x, y } * SQUARE)
    };
    let mut courses = Vec::new();
    for exit in corners(from) {
        for entry in corners(to) {
            // A lane that doubles back would make a hook.
            let span = entry - exit;
            if (exit - from).dot(span) < 0.0 || (to - entry).dot(span) < 0.0 {
                continue;
            }
            for (x, y) in [(entry.x, exit.y), (exit.x, entry.y)] {
                let mut stops = vec![from, exit, Point { x, y }, entry, to];
                stops.dedup();
                courses.extend([240.0, 80.0].map(|radius| rounded(&stops, radius)));
            }
        }
    }
    courses.dedup();
    courses
}

fn rounded(stops: &[Point], radius: f32) -> Course {
    let straight = |a: Point, b: Point| [a, (a + b) * 0.5, b];
    let (mut course, mut at) = (Vec::new(), stops[0]);
    for turn in stops.windows(3) {
        let towards = |other: Point| {
            let leg = other - turn[1];
            turn[1] + leg * (radius / leg.length()).min(0.5)
        };
        let (start, end) = (towards(turn[0]), towards(turn[2]));
        course.extend([straight(at, start), [start, turn[1], end]]);
        at = end;
    }
    course.push(straight(at, stops[stops.len() - 1]));
    course
}

impl Arrow {
    /// Nothing, if too little of `course` would show between the rings.
    fn along(course: &Course, from: Point, to: Point) -> Option<Self> {
        let mut line = Vec::new();
        for &[start, control, end] in course {
            let length = (control - start).length() + (end - control).length();
            let steps = (length / SAMPLE_SPACING).ceil() as usize;
            line.extend((0..steps).map(|step| {
                let part = step as f32 / steps as f32;
                start
                    .towards(control, part)
                    .towards(control.towards(end, part), part)
            }));
        }
        line.retain(|&point| (point - from).length() > RING && (point - to).length() > RING);
        let on_ring = |centre: Point, near: Point| centre + (near - centre).unit() * RING;
        let (tail, tip) = (on_ring(from, *line.first()?), on_ring(to, *line.last()?));
        line.insert(0, tail);
        line.push(tip);
        let behind = (line.iter().rev()).find(|&&point| (point - tip).length() >= HEAD_LENGTH)?;
        let back = (*behind - tip).unit();
        let corner =
            |side: f32| tip + back * HEAD_LENGTH + back.normal() * (side * HEAD_HALF_WIDTH);
        let head = [corner(1.0), tip, corner(-1.0)];
        Some(Self { line, head }).filter(|arrow| arrow.length() >= SHORTEST)
    }

    pub fn length(&self) -> f32 {
        (self.line.windows(2).map(|it| (it[1] - it[0]).length())).sum()
    }
}

struct Obstacles<'a> {
    candidates: &'a Notes,
    filled: CellSet,
    /// The patches of the board that earlier arrows pass through.
    drawn: Vec<bool>,
}

impl Obstacles<'_> {
    /// Across the board, half a square apart.
    const PATCHES: usize = 55;
    /// Dearer than any detour.
    const FORBIDDEN: f32 = 1e6;

    fn add(&mut self, arrow: &Arrow) {
        for &point in &arrow.line {
            self.drawn[Self::patch(point)] = true;
        }
    }

    fn cost(&self, arrow: &Arrow, ends: [Point; 2]) -> f32 {
        let of_line = |&point: &Point| match self.is_blocked(point, CLEARANCE, ends) {
            true => Self::FORBIDDEN,
            false if self.drawn[Self::patch(point)] => COST_OVER_AN_ARROW,
            false if self.is_over_a_digit(point) => COST_OVER_A_DIGIT,
            false => 0.0,
        };
        let of_head = |&point: &Point| match self.is_blocked(point, HEAD_CLEARANCE, ends) {
            true => Self::FORBIDDEN,
            false => 0.0,
        };
        let costs = (arrow.line.iter().map(of_line)).chain(arrow.head.iter().map(of_head));
        arrow.length() + costs.sum::<f32>()
    }

    /// A clearance is less than half a square, so only the square that `point` is in can matter.
    fn is_blocked(&self, point: Point, clearance: f32, ends: [Point; 2]) -> bool {
        if point.x.min(point.y) < -HEAD_HALF_WIDTH || point.x.max(point.y) > SIZE + HEAD_HALF_WIDTH
        {
            return true;
        }
        let (column, row) = ((point.x / SQUARE) as usize, (point.y / SQUARE) as usize);
        let holds =
            |cell: Cell| self.candidates[cell].bits() >> (row % 3 * 3 + column % 3) & 1 == 1;
        let [x, y] = [column, row].map(|index| (index as f32 + 0.5) * SQUARE);
        let middle = Point { x, y };
        Cell::at(row / 3, column / 3).is_some_and(holds)
            && !ends.contains(&middle)
            && (point - middle).length() < clearance
    }

    fn is_over_a_digit(&self, Point { x, y }: Point) -> bool {
        let cell = 3.0 * SQUARE;
        let (column, row) = ((x / cell) as usize, (y / cell) as usize);
        let off_centre = |at: f32, index: usize| (at - (index as f32 + 0.5) * cell).abs();
        Cell::at(row, column).is_some_and(|it| self.filled.contains(it))
            && off_centre(x, column) < 55.0
            && off_centre(y, row) < 75.0
    }

    fn patch(Point { x, y }: Point) -> usize {
        let index = |at: f32| ((at * 2.0 / SQUARE + 0.5) as usize).min(Self::PATCHES - 1);
        index(y) * Self::PATCHES + index(x)
    }
}

impl Point {
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// Of length 1, at a right angle.
    fn normal(self) -> Self {
        let Self { x, y } = self.unit();
        Self { x: -y, y: x }
    }

    fn towards(self, other: Self, part: f32) -> Self {
        self + (other - self) * part
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (x, y) = (self.x + other.x, self.y + other.y);
        Self { x, y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let (x, y) = (self.x - other.x, self.y - other.y);
        Self { x, y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        let (x, y) = (self.x * factor, self.y * factor);
        Self { x, y }
    }
}
