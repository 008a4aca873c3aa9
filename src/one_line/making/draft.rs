//! The level being made, which need not be valid yet.

use std::ops::RangeInclusive;

use crate::{
    common::{random::stable_hash, time::Timestamp},
    one_line::{ElementId, Kind, Level, Point, Puzzle, level::limits},
};

/// The sides that the editor gives a board. A copy of a level keeps any size that it had.
pub const BOARD_SIDES: RangeInclusive<f64> = 100.0..=2000.0;

const UNTITLED: &str = "Untitled";

/// Tells a player's levels apart. Their ids cannot, since a file or a link may carry any id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelKey(pub u64);

impl LevelKey {
    /// A key that no other tab or device will make, small enough for a JavaScript number.
    pub(super) fn new(puzzle: &Puzzle, now: Timestamp) -> Self {
        let origin = format!("{} {} {}", now.0, layout_hash(puzzle), puzzle.name);
        Self(stable_hash(origin.as_bytes()) >> 11)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The saved level that saving this draft creates or replaces.
    pub key: LevelKey,
    pub puzzle: Puzzle,
    /// Whether it has changed since it was opened, so that replacing it could lose work.
    pub edited: bool,
}

impl Draft {
    pub fn blank(now: Timestamp) -> Self {
        let puzzle = Puzzle {
            id: 1,
            name: UNTITLED.into(),
            difficulty: 1,
            width: 300.0,
            height: 400.0,
            elements: Vec::new(),
            start_hint: None,
            solution_path: Vec::new(),
        };
        Self::of(LevelKey::new(&puzzle, now), puzzle)
    }

    /// A new level that starts out the same as `level`.
    pub fn copy_of(level: &Level, now: Timestamp) -> Self {
        Self::of(LevelKey::new(level, now), Puzzle::clone(level))
    }

    pub(super) fn of(key: LevelKey, mut puzzle: Puzzle) -> Self {
        // The first edit would make it a false claim.
        puzzle.solution_path.clear();
        Self {
            key,
            puzzle,
            edited: false,
        }
    }
}

/// What was typed as a name, made into one that a level can have.
pub(super) fn tidy_name(typed: &str) -> String {
    let visible = typed.trim().chars().filter(|c| !c.is_control());
    match visible.take(limits::NAME_CHARS).collect::<String>().trim() {
        "" => UNTITLED.into(),
        name => name.into(),
    }
}

/// The lowest id that is free, since a level from a file may already use the highest there is.
pub(super) fn free_id(puzzle: &Puzzle) -> ElementId {
    (1..).find(|&id| puzzle.element(id).is_none()).unwrap_or(0)
}

/// The same for two levels that play the same, whatever their names, ids and hints.
pub(super) fn layout_hash(puzzle: &Puzzle) -> u64 {
    let mut points = vec![Point::new(puzzle.width, puzzle.height)];
    for element in &puzzle.elements {
        let count = element.vertices().len() as f64;
        match element.kind {
            Kind::Dot { radius } => points.extend([Point::new(0.0, radius), element.position]),
            Kind::Shape { is_final, .. } => {
                points.push(Point::new(count, u8::from(is_final).into()))
            }
            Kind::Red { .. } => points.push(Point::new(count, 2.0)),
        }
        points.extend(element.vertices());
    }
    // Single precision, because the last digit of a double may not survive a trip through JSON.
    let numbers = points.iter().flat_map(|point| [point.x, point.y]);
    let bytes = numbers.flat_map(|number| (number as f32 + 0.0).to_le_bytes());
    stable_hash(&bytes.collect::<Vec<u8>>()) >> 11
}
