//! Telling whether two levels are the same. Saves hold these hashes, so they must never change.

use super::{Kind, Puzzle};
use crate::{common::random::stable_hash, one_line::Point};

impl Puzzle {
    /// The same for two levels that play the same, whatever their names, ids and hints.
    pub fn layout_hash(&self) -> u64 {
        let mut points = vec![Point::new(self.width, self.height)];
        let names = self.key_names();
        for element in &self.elements {
            let count = element.vertices().len() as f64;
            match element.kind {
                Kind::Dot { radius, .. } => {
                    points.extend([Point::new(0.0, radius), element.position])
                }
                Kind::Shape { is_final, .. } => {
                    points.push(Point::new(count, u8::from(is_final).into()))
                }
                Kind::Red { .. } => points.push(Point::new(count, 2.0)),
                Kind::OneWay { .. } => points.push(Point::new(count, 3.0)),
            }
            points.extend(element.vertices());
            // An element with no rule adds nothing here, so that its level keeps its hash.
            let name = element.key().or(element.gate());
            let rules = [
                element.order().map(f64::from),
                names
                    .iter()
                    .position(|&it| Some(it) == name)
                    .map(|it| it as f64),
                element.is_twice().then_some(2.0),
            ];
            for (value, tag) in rules.into_iter().zip([-1.0, -2.0, -3.0]) {
                points.extend(value.map(|value| Point::new(tag, value)));
            }
        }
        short_hash(&coordinates(&points))
    }

    /// The same for two levels with one layout and one start.
    pub fn board_hash(&self) -> u64 {
        let start = coordinates(self.start_hint.as_slice());
        short_hash(&[&self.layout_hash().to_le_bytes()[..], &start].concat())
    }

    /// The same for two levels with one layout, one start and one name.
    pub fn identity(&self) -> u64 {
        short_hash(&[&self.board_hash().to_le_bytes(), self.name.as_bytes()].concat())
    }
}

/// In single precision, because the last digit of a double may not survive a trip through JSON.
fn coordinates(points: &[Point]) -> Vec<u8> {
    let numbers = points.iter().flat_map(|point| [point.x, point.y]);
    let bytes = numbers.flat_map(|number| (number as f32 + 0.0).to_le_bytes());
    bytes.collect()
}

/// Small enough for a JavaScript number.
fn short_hash(bytes: &[u8]) -> u64 {
    stable_hash(bytes) >> 11
}
