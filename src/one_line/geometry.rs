//! Points, segments and polygons. Yes-or-no questions are answered exactly.
//!
//! Only the four operations and `sqrt` are used, which give the same bits on every platform.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize, Serializer};

/// A place on the board, or the step between two places. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    #[serde(serialize_with = "write_number")]
    pub x: f64,
    #[serde(serialize_with = "write_number")]
    pub y: f64,
}

/// A whole number however it is spelled, as long as JavaScript holds it exactly.
pub(super) fn whole(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < (1u64 << 53) as f64).then_some(number as i64)
}

/// In JSON, writes `50` and not `50.0`.
pub(super) fn write_number<S: Serializer>(number: &f64, to: S) -> Result<S::Ok, S::Error> {
    match whole(*number) {
        Some(whole) if to.is_human_readable() => to.serialize_i64(whole),
        _ => to.serialize_f64(*number),
    }
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The point `fraction` of the way to `other`.
    pub fn lerp(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }

    /// The nearest point whose coordinates are multiples of `1 / per_unit`.
    pub fn rounded(self, per_unit: f64) -> Self {
        // Adding zero turns -0 into 0.
        let round = |value: f64| (value * per_unit).round() / per_unit + 0.0;
        Self::new(round(self.x), round(self.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// `(b - a) × (c - a)`, with an exact sign: zero only if the three points are in line.
pub fn orient(a: Point, b: Point, c: Point) -> f64 {
    let coord = |Point { x, y }| robust::Coord { x, y };
    robust::orient2d(coord(a), coord(b), coord(c))
}

/// A straight piece of line, with both its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
}

impl Segment {
    pub const fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    pub fn length(self) -> f64 {
        self.from.distance(self.to)
    }

    pub fn at(self, fraction: f64) -> Point {
        self.from.lerp(self.to, fraction)
    }

    pub fn bounds(self) -> Bounds {
        Bounds::of(&[self.from, self.to])
    }

    pub fn contains(self, point: Point) -> bool {
        self.bounds().contains(point) && orient(self.from, self.to, point) == 0.0
    }

    /// Whether each passes from one side of the other to its other side.
    pub fn crosses(self, other: Self) -> bool {
        let splits = |line: Self, ends: Self| {
            let first = orient(line.from, line.to, ends.from);
            let second = orient(line.from, line.to, ends.to);
            (first < 0.0 && second > 0.0) || (first > 0.0 && second < 0.0)
        };
        splits(self, other) && splits(other, self)
    }

    /// How far along, from 0 to 1, it meets a segment that it [crosses](Self::crosses).
    pub fn crossing_fraction(self, other: Self) -> f64 {
        let [before, after] = [self.from, self.to].map(|end| orient(other.from, other.to, end));
        before / (before - after)
    }

    /// Whether `motion` goes over it the way that a one-way allows. On the screen, that is
    /// downwards for a segment that runs to the right.
    pub fn is_crossed_forwards(self, motion: Point) -> bool {
        (self.to - self.from).cross(motion) > 0.0
    }

    /// Whether the two share any point.
    pub fn touches(self, other: Self) -> bool {
        self.bounds().overlaps(other.bounds())
            && (self.crosses(other)
                || self.contains(other.from)
                || self.contains(other.to)
                || other.contains(self.from)
                || other.contains(self.to))
    }

    /// How far along, from 0 to 1, the segment comes nearest to `point`.
    pub fn nearest_fraction(self, point: Point) -> f64 {
        let step = self.to - self.from;
        match step.dot(step) {
            0.0 => 0.0,
            squared => ((point - self.from).dot(step) / squared).clamp(0.0, 1.0),
        }
    }

    pub fn nearest(self, point: Point) -> Point {
        self.at(self.nearest_fraction(point))
    }

    pub fn distance_to(self, point: Point) -> f64 {
        self.nearest(point).distance(point)
    }

    /// The least distance between the two segments.
    pub fn gap(self, other: Self) -> f64 {
        if self.touches(other) {
            return 0.0;
        }
        let ours = self.distance_to(other.from).min(self.distance_to(other.to));
        ours.min(other.distance_to(self.from))
            .min(other.distance_to(self.to))
    }
}

/// An upright rectangle, with its edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub fn of(points: &[Point]) -> Self {
        let empty = Self {
            min: Point::new(f64::INFINITY, f64::INFINITY),
            max: Point::new(f64::NEG_INFINITY, f64::NEG_INFINITY),
        };
        points.iter().fold(empty, |Self { min, max }, point| Self {
            min: Point::new(min.x.min(point.x), min.y.min(point.y)),
            max: Point::new(max.x.max(point.x), max.y.max(point.y)),
        })
    }

    pub fn centre(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    pub fn grown(self, margin: f64) -> Self {
        let step = Point::new(margin, margin);
        Self {
            min: self.min - step,
            max: self.max + step,
        }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// The point of the rectangle that is nearest to `point`.
    pub fn clamp(self, point: Point) -> Point {
        Point::new(
            point.x.max(self.min.x).min(self.max.x),
            point.y.max(self.min.y).min(self.max.y),
        )
    }

    pub fn corners(self) -> [Point; 4] {
        let Self { min, max } = self;
        [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
    }
}

/// The segments of an open line.
pub fn segments(line: &[Point]) -> impl Iterator<Item = Segment> + Clone {
    line.windows(2).map(|pair| Segment::new(pair[0], pair[1]))
}

/// The length of an open line.
pub fn length(line: &[Point]) -> f64 {
    segments(line).map(Segment::length).sum()
}

/// The edges of a polygon, the closing one last.
pub fn edges(polygon: &[Point]) -> impl Iterator<Item = Segment> + Clone {
    (0..polygon.len()).map(|i| Segment::new(polygon[i], polygon[(i + 1) % polygon.len()]))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Inside,
    OnEdge,
    Outside,
}

/// Where `point` lies with respect to a polygon of either winding.
pub fn locate(polygon: &[Point], point: Point) -> Place {
    let mut inside = false;
    for edge in edges(polygon) {
        if edge.contains(point) {
            return Place::OnEdge;
        }
        if (edge.from.y > point.y) != (edge.to.y > point.y) {
            inside ^= (orient(edge.from, edge.to, point) > 0.0) == (edge.to.y > edge.from.y);
        }
    }
    if inside {
        Place::Inside
    } else {
        Place::Outside
    }
}

/// Positive for a polygon that runs clockwise on the screen.
pub fn signed_area(polygon: &[Point]) -> f64 {
    let fan = edges(polygon).map(|edge| (edge.from - polygon[0]).cross(edge.to - polygon[0]));
    fan.sum::<f64>() / 2.0
}

/// The centre of mass, which for a concave polygon can lie outside it.
pub fn centroid(polygon: &[Point]) -> Point {
    let area = signed_area(polygon);
    if area == 0.0 {
        return Bounds::of(polygon).centre();
    }
    edges(polygon).fold(polygon[0], |centre, edge| {
        let (from, to) = (edge.from - polygon[0], edge.to - polygon[0]);
        centre + (from + to) * (from.cross(to) / (6.0 * area))
    })
}

/// The distance from `point` to the nearest edge, whether from inside or from outside.
pub fn distance_to_outline(polygon: &[Point], point: Point) -> f64 {
    edges(polygon).fold(f64::INFINITY, |least, edge| {
        least.min(edge.distance_to(point))
    })
}

/// Whether the outline crosses, touches or runs back along itself. It must not repeat a vertex
/// twice in a row.
pub fn crosses_itself(polygon: &[Point]) -> bool {
    let sides: Vec<Segment> = edges(polygon).collect();
    let count = sides.len();
    sides.iter().enumerate().any(|(i, &side)| {
        let next = sides[(i + 1) % count];
        let mut apart = (i + 2..count).filter(|j| (j + 1) % count != i);
        side.contains(next.to) || next.contains(side.from) || apart.any(|j| side.touches(sides[j]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn polygon(corners: &[(f64, f64)]) -> Vec<Point> {
        corners.iter().map(|&(x, y)| Point::new(x, y)).collect()
    }

    #[test]
    fn a_notch_is_outside_a_concave_polygon_of_either_winding() {
        let mut arrow = polygon(&[(0., 0.), (4., 2.), (8., 0.), (4., 8.)]);
        for _ in 0..2 {
            assert_eq!(locate(&arrow, Point::new(4., 1.)), Place::Outside);
            assert_eq!(locate(&arrow, Point::new(2., 1.)), Place::OnEdge);
            assert_eq!(locate(&arrow, Point::new(2., 2.)), Place::Inside);
            arrow.reverse();
        }
    }

    #[test]
    fn bow_ties_spikes_and_pinches_cross_themselves() {
        let bow_tie = polygon(&[(0., 0.), (4., 4.), (4., 0.), (0., 4.)]);
        let spike = polygon(&[(0., 0.), (8., 0.), (4., 0.), (4., 4.)]);
        let pinch = polygon(&[(0., 0.), (8., 0.), (8., 4.), (4., 0.), (0., 4.)]);
        let straight_corner = polygon(&[(0., 0.), (4., 0.), (8., 0.), (4., 4.)]);
        assert!(crosses_itself(&bow_tie) && crosses_itself(&spike) && crosses_itself(&pinch));
        assert!(!crosses_itself(&straight_corner));
    }

    #[test]
    fn segments_that_meet_at_an_end_touch_without_crossing() {
        let floor = Segment::new(Point::new(0., 0.), Point::new(8., 0.));
        let post = Segment::new(Point::new(3., 0.), Point::new(3., 5.));
        let shelf = Segment::new(Point::new(1., 2.), Point::new(5., 2.));
        assert!(floor.touches(post) && !floor.crosses(post) && post.crosses(shelf));
        assert_eq!(floor.gap(shelf), 2.0);
    }
}
