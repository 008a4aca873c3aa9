//! What a line would meet if it went on, for a player who cannot see the board.

use super::{Judge, Mark};
use crate::one_line::{Point, geometry::Segment};

/// Elements go by their place in the level's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Red,
    /// A dot that is still to be touched.
    Dot(usize),
    /// A numbered dot whose turn has not come.
    EarlyDot(usize),
    ClosedGate(usize),
    OneWay {
        element: usize,
        /// The line may cross it this way.
        is_with: bool,
    },
    Shape(usize),
    SpentShape(usize),
    /// The edge of a shape, with no other shape beginning there.
    WayOut(usize),
}

impl Judge {
    /// The shapes that `point` is in.
    pub fn shapes_at(&self, point: Point) -> Vec<usize> {
        let shapes = self.course.shapes.iter();
        let holding = shapes.filter(|shape| self.course.holds(shape, point));
        holding.map(|shape| shape.element).collect()
    }

    pub fn is_red(&self, point: Point) -> bool {
        let mut gates = self.course.gates.iter();
        self.course.red_at(point).is_some()
            || gates.any(|gate| self.is_closed(gate) && gate.area.covers(point))
    }

    /// The first thing along `path`, and how far away it is.
    pub fn first_sight(&self, path: Segment) -> Option<(Sight, f64)> {
        let course = &self.course;
        let inside = self.shapes_at(path.from);
        let red = course.first_red(path).map(|red| (Sight::Red, red.0));
        let dots = course.dots.iter();
        let dots = dots.filter(|dot| self.marks[dot.element] == Mark::Untouched);
        let dots = dots.filter_map(|dot| {
            let is_early =
                course.numbered.contains(&dot.element) && self.next_number() != Some(dot.element);
            let sight = if is_early {
                Sight::EarlyDot
            } else {
                Sight::Dot
            };
            Some((sight(dot.element), dot.first_touch(path)?))
        });
        let gates = course.gates.iter().filter(|gate| self.is_closed(gate));
        let gates = gates.filter_map(|gate| {
            Some((
                Sight::ClosedGate(gate.area.element),
                gate.area.first_contact(path)?,
            ))
        });
        let one_ways = course.one_ways.iter().filter_map(|&(element, one_way)| {
            let (fraction, is_with) = course.passage(path, one_way)?;
            Some((Sight::OneWay { element, is_with }, fraction))
        });
        let shapes = course.crossings(path).into_iter().map(|crossing| {
            let element = course.shapes[crossing.shape].element;
            let sight = match self.marks[element] {
                _ if inside.contains(&element) => Sight::WayOut(element),
                Mark::Spent => Sight::SpentShape(element),
                _ => Sight::Shape(element),
            };
            (sight, crossing.fraction)
        });
        // Leaving a shape matters less than whatever lies just beyond its edge, and a one-way
        // more than the edge that it lies on.
        let rank = |&(sight, distance): &(Sight, f64)| match sight {
            Sight::WayOut(_) => distance + course.unit,
            Sight::OneWay { .. } => distance - course.unit,
            _ => distance,
        };
        (red.into_iter()
            .chain(gates)
            .chain(one_ways)
            .chain(dots)
            .chain(shapes))
        .map(|(sight, fraction)| (sight, fraction * path.length()))
        .min_by(|a, b| rank(a).total_cmp(&rank(b)))
    }
}
