//! A level laid out for the questions that the judge asks of every segment.
//!
//! A line that lies exactly on an edge or a vertex is treated as if it were shifted right by an
//! infinitesimal, and down by a smaller one. It is then always in exactly one region: it cannot
//! hide in the seam between two shapes, nor hop diagonally where four of them meet.

use crate::one_line::{
    Kind, Level, Point,
    geometry::{Bounds, Place, Segment, edges, locate, orient},
};

/// The place of an element in its level's list.
pub type Index = usize;

#[derive(Debug)]
pub struct Course {
    pub board: Bounds,
    pub unit: f64,
    pub dots: Vec<Disc>,
    pub shapes: Vec<Polygon>,
    /// The areas that are always red.
    pub reds: Vec<Polygon>,
    pub gates: Vec<Gate>,
    pub one_ways: Vec<(Index, Segment)>,
    /// The numbered dots, from the lowest.
    pub numbered: Vec<Index>,
}

#[derive(Debug)]
pub struct Gate {
    pub area: Polygon,
    /// Any one of these dots opens it.
    pub keys: Vec<Index>,
}

#[derive(Debug)]
pub struct Disc {
    pub element: Index,
    pub centre: Point,
    pub radius: f64,
}

#[derive(Debug)]
pub struct Polygon {
    pub element: Index,
    pub vertices: Vec<Point>,
    pub is_final: bool,
    /// How many stretches of the line it wants, if it is a shape.
    pub visits: u8,
    bounds: Bounds,
}

/// A place where a segment passes over the edge of a shape.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// How far along the segment, from 0 to 1.
    pub fraction: f64,
    /// An index into [`Course::shapes`].
    pub shape: usize,
    pub edge: usize,
}

impl Course {
    pub fn new(level: &Level) -> Self {
        let (mut dots, mut shapes, mut reds) = (Vec::new(), Vec::new(), Vec::new());
        let (mut gates, mut one_ways, mut numbered) = (Vec::new(), Vec::new(), Vec::new());
        for (element, each) in level.elements.iter().enumerate() {
            let polygon = || Polygon {
                element,
                vertices: each.vertices().to_vec(),
                is_final: each.is_final(),
                visits: 1 + u8::from(each.is_twice()),
                bounds: Bounds::of(each.vertices()),
            };
            match each.kind {
                Kind::Dot { radius, .. } => dots.push(Disc {
                    element,
                    centre: each.position,
                    radius,
                }),
                Kind::Shape { .. } => shapes.push(polygon()),
                Kind::Red { gate: None, .. } => reds.push(polygon()),
                Kind::Red { .. } => {
                    let opens = |&dot: &Index| level.elements[dot].key() == each.gate();
                    let keys = (0..level.elements.len()).filter(opens).collect();
                    gates.push(Gate {
                        area: polygon(),
                        keys,
                    });
                }
                Kind::OneWay { ends: [from, to] } => {
                    one_ways.push((element, Segment::new(from, to)))
                }
            }
            if each.order().is_some() {
                let is_lower = |&dot: &Index| level.elements[dot].order() < each.order();
                numbered.insert(numbered.partition_point(is_lower), element);
            }
        }
        Self {
            board: level.board(),
            unit: level.unit(),
            dots,
            shapes,
            reds,
            gates,
            one_ways,
            numbered,
        }
    }

    /// The distance below which two computed points are the same place.
    pub fn epsilon(&self) -> f64 {
        self.unit * 1e-7
    }

    /// Whether a line that stands at `point` is in `shape`.
    pub fn holds(&self, shape: &Polygon, point: Point) -> bool {
        let point = self.inset(point);
        let outside = Point::new(shape.bounds.min.x - 1.0, point.y);
        let ray = Segment::new(outside, point);
        let crossed = edges(&shape.vertices).filter(|&edge| passes_over(ray, edge).is_some());
        shape.bounds.contains(point) && crossed.count() % 2 == 1
    }

    /// Every edge of a shape that `path` passes over, in order.
    pub fn crossings(&self, path: Segment) -> Vec<Crossing> {
        let path = Segment::new(self.inset(path.from), self.inset(path.to));
        let mut found: Vec<Crossing> = Vec::new();
        for (shape, polygon) in self.shapes.iter().enumerate() {
            for (edge, side) in polygon.edges_near(path) {
                if let Some(fraction) = passes_over(path, side) {
                    let place = found.partition_point(|earlier| earlier.fraction <= fraction);
                    let crossing = Crossing {
                        fraction,
                        shape,
                        edge,
                    };
                    found.insert(place, crossing);
                }
            }
        }
        found
    }

    pub fn red_at(&self, point: Point) -> Option<Index> {
        self.reds
            .iter()
            .find(|red| red.covers(point))
            .map(|red| red.element)
    }

    /// How far along `path` it first touches the outline of a red area, and which one.
    pub fn first_red(&self, path: Segment) -> Option<(f64, Index)> {
        let contact = |red: &Polygon| Some((red.first_contact(path)?, red.element));
        self.reds
            .iter()
            .filter_map(contact)
            .min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// How far along `path` it passes over a one-way, and whether it goes the way that is allowed.
    pub fn passage(&self, path: Segment, one_way: Segment) -> Option<(f64, bool)> {
        let path = Segment::new(self.inset(path.from), self.inset(path.to));
        let fraction = passes_over(path, one_way)?;
        // Exact, unlike the cross product of the two directions.
        let [before, after] = [path.from, path.to].map(|end| orient(one_way.from, one_way.to, end));
        Some((fraction, after > before))
    }

    /// Keeps the infinitesimal shift from carrying a point over the right or bottom of the board.
    fn inset(&self, point: Point) -> Point {
        let inset = |value: f64, end: f64| if value == end { end.next_down() } else { value };
        let end = self.board.max;
        Point::new(inset(point.x, end.x), inset(point.y, end.y))
    }
}

impl Polygon {
    /// Its edges count as inside.
    pub fn covers(&self, point: Point) -> bool {
        self.bounds.contains(point) && locate(&self.vertices, point) != Place::Outside
    }

    /// How far along `path` it first touches the outline.
    pub fn first_contact(&self, path: Segment) -> Option<f64> {
        let contacts = self
            .edges_near(path)
            .filter_map(|(_, edge)| first_contact(path, edge));
        contacts.min_by(f64::total_cmp)
    }

    fn edges_near(&self, path: Segment) -> impl Iterator<Item = (usize, Segment)> {
        let near = self.bounds.overlaps(path.bounds());
        edges(if near { &self.vertices } else { &[] }).enumerate()
    }
}

impl Disc {
    /// How far along `path` it first comes within the radius.
    pub fn first_touch(&self, path: Segment) -> Option<f64> {
        let nearest = path.nearest_fraction(self.centre);
        let touches = path.at(nearest).distance(self.centre) <= self.radius;
        touches.then(|| {
            let entry = span_in_circle(path, self.centre, self.radius);
            entry.map_or(nearest, |(from, _)| from.clamp(0.0, nearest))
        })
    }
}

/// The fractions between which the line through `path` is within a circle.
pub fn span_in_circle(path: Segment, centre: Point, radius: f64) -> Option<(f64, f64)> {
    let (step, offset) = (path.to - path.from, centre - path.from);
    let squared = step.dot(step);
    let spare = radius * radius * squared - step.cross(offset) * step.cross(offset);
    (spare > 0.0).then(|| {
        let (middle, half) = (step.dot(offset), spare.sqrt());
        ((middle - half) / squared, (middle + half) / squared)
    })
}

/// How far along the shifted `path` it passes over `edge`.
pub fn passes_over(path: Segment, edge: Segment) -> Option<f64> {
    // A point in line with a segment falls on the side that the shift takes it to. Seen from the
    // path, it is the edge that shifts, the other way.
    let side = |line: Segment, point: Point, shift: f64| {
        let step = line.to - line.from;
        let signs = [orient(line.from, line.to, point), -step.y * shift];
        let sign = signs.into_iter().find(|&sign| sign != 0.0);
        sign.unwrap_or(step.x * shift) > 0.0
    };
    let crosses = side(edge, path.from, 1.0) != side(edge, path.to, 1.0)
        && side(path, edge.from, -1.0) != side(path, edge.to, -1.0);
    crosses.then(|| meeting(path, edge))
}

/// How far along `path` it meets the line through `edge`, which it is not parallel to.
pub fn meeting(path: Segment, edge: Segment) -> f64 {
    let before = orient(edge.from, edge.to, path.from).abs();
    let after = orient(edge.from, edge.to, path.to).abs();
    before / (before + after)
}

fn first_contact(path: Segment, edge: Segment) -> Option<f64> {
    if !path.touches(edge) {
        return None;
    }
    let in_line = |point| orient(edge.from, edge.to, point) == 0.0;
    Some(if in_line(path.from) && in_line(path.to) {
        let ends = [edge.from, edge.to].map(|end| path.nearest_fraction(end));
        ends[0].min(ends[1])
    } else {
        meeting(path, edge)
    })
}
