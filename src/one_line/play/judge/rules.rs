//! Numbers, gates and one-ways: where a segment first breaks one, and how each stands.

use super::{
    Judge, Mark, Moment, Tolerance, ViolationKind,
    course::{Gate, Index},
    tolerance,
};
use crate::one_line::geometry::Segment;

/// A rule that a segment breaks, at this fraction of its length.
pub(super) type Breach = (f64, ViolationKind, Index);

impl Judge {
    /// How many stretches the line has begun in the shape at this place in the level's list.
    pub fn visits(&self, element: usize) -> u8 {
        self.visits[element]
    }

    /// Whether this is a gate whose key the line has touched.
    pub fn is_open(&self, element: usize) -> bool {
        let mut gates = self.course.gates.iter();
        gates.any(|gate| gate.area.element == element && !self.is_closed(gate))
    }

    /// The place in the level's list of the numbered dot that is due.
    pub fn next_number(&self) -> Option<usize> {
        let mut numbered = self.course.numbered.iter().copied();
        numbered.find(|&dot| self.marks[dot] == Mark::Untouched)
    }

    /// Whether this is a dot that is still to be touched, or a shape that is still to be entered.
    pub fn is_owed(&self, element: usize) -> bool {
        let course = &self.course;
        match course.shapes.iter().find(|shape| shape.element == element) {
            Some(shape) => self.visits[element] < shape.visits,
            None => {
                self.marks[element] == Mark::Untouched
                    && course.dots.iter().any(|dot| dot.element == element)
            }
        }
    }

    pub(super) fn is_closed(&self, gate: &Gate) -> bool {
        (gate.keys.iter()).all(|&key| self.marks[key] == Mark::Untouched)
    }

    /// The first thing that `path` may not touch or cross. Its dots must already be noted.
    pub(super) fn first_breach(&mut self, path: Segment, index: usize) -> Option<Breach> {
        let red = self.course.first_red(path);
        let breaches = [
            red.map(|(fraction, red)| (fraction, ViolationKind::RedArea, red)),
            self.closed_gate(path, index),
            self.early_dot(index),
            self.wrong_way(path),
        ];
        earliest(breaches.into_iter().flatten())
    }

    fn touched_before(&self, dot: Index, moment: Moment) -> bool {
        (self.touches.iter()).any(|&(when, touched)| touched == dot && when < moment)
    }

    fn closed_gate(&self, path: Segment, index: usize) -> Option<Breach> {
        earliest(self.course.gates.iter().filter_map(|gate| {
            let starts_in_it = path.from == path.to && gate.area.covers(path.from);
            let fraction = if starts_in_it {
                0.0
            } else {
                gate.area.first_contact(path)?
            };
            let is_open =
                (gate.keys.iter()).any(|&key| self.touched_before(key, (index, fraction)));
            (!is_open).then_some((fraction, ViolationKind::ClosedGate, gate.area.element))
        }))
    }

    fn early_dot(&self, index: usize) -> Option<Breach> {
        let fresh = self
            .touches
            .iter()
            .rev()
            .take_while(|touch| touch.0.0 == index);
        earliest(fresh.filter_map(|&(when, dot)| {
            let pair = self
                .course
                .numbered
                .windows(2)
                .find(|pair| pair[1] == dot)?;
            (!self.touched_before(pair[0], when)).then_some((
                when.1,
                ViolationKind::OutOfOrder,
                dot,
            ))
        }))
    }

    /// With tolerance, a crossing of a one-way counts only once the line gets clear of it without
    /// having come back.
    fn wrong_way(&mut self, path: Segment) -> Option<Breach> {
        let mut breaches = Vec::new();
        for &(element, one_way) in &self.course.one_ways {
            let earlier = self.grazes.remove(&element);
            let passage = self.course.passage(path, one_way);
            let (from, is_forwards) = match (passage, earlier) {
                (Some((_, now)), Some(earlier)) if now != earlier => continue,
                (Some(passage), _) => passage,
                (None, Some(earlier)) => (0.0, earlier),
                (None, None) => continue,
            };
            let counts_at = match self.tolerance {
                Tolerance::Strict => Some(from),
                // Round its end, and over it again.
                Tolerance::Forgiving if earlier.is_some() && passage.is_some() => Some(from),
                Tolerance::Forgiving => tolerance::escape(path, from, one_way, self.course.unit),
            };
            match counts_at {
                None => _ = self.grazes.insert(element, is_forwards),
                Some(_) if is_forwards => {}
                Some(at) => breaches.push((at, ViolationKind::WrongWay, element)),
            }
        }
        earliest(breaches.into_iter())
    }
}

fn earliest(breaches: impl Iterator<Item = Breach>) -> Option<Breach> {
    breaches.min_by(|a, b| a.0.total_cmp(&b.0))
}
