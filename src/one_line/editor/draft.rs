//! The level being made, which need not be valid yet.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::one_line::{
    ElementId, Kind, Level, Point, Puzzle,
    level::limits,
    my_levels::{LevelKey, MyLevels, SavedLevel},
};

/// The sides that the editor gives a board. A copy of a level keeps any size that it had.
pub const BOARD_SIDES: RangeInclusive<f64> = 100.0..=2000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The level of My levels that it was opened from, or last saved as.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<LevelKey>,
    /// How that level stood then. A draft from the first release does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// Whether it has changed since it was opened, so that replacing it could lose work.
    #[serde(default = "yes")]
    pub edited: bool,
    #[serde(rename = "level", deserialize_with = "read_editable")]
    pub puzzle: Puzzle,
}

/// Enough of a saved level to tell whether it has since been renamed or redrawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub name: String,
    pub board: u64,
}

impl Origin {
    pub fn of(level: &Level) -> Self {
        Self {
            name: level.name.clone(),
            board: level.board_hash(),
        }
    }
}

impl Draft {
    pub fn blank(name: &str) -> Self {
        Self::unsaved(Puzzle {
            id: 1,
            name: name.into(),
            difficulty: 1,
            width: 300.0,
            height: 400.0,
            elements: Vec::new(),
            start_hint: None,
            solution_path: Vec::new(),
        })
    }

    /// A new level that starts out the same as `level`.
    pub fn copy_of(level: &Level) -> Self {
        Self::unsaved(Puzzle {
            // The first edit would make it a false claim.
            solution_path: Vec::new(),
            ..Puzzle::clone(level)
        })
    }

    /// A draft that Save puts in the place of `saved`.
    pub fn of(saved: &SavedLevel) -> Self {
        let mut draft = Self::copy_of(&saved.level);
        draft.link_to(saved);
        draft
    }

    fn unsaved(puzzle: Puzzle) -> Self {
        Self {
            key: None,
            origin: None,
            edited: false,
            puzzle,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.puzzle.elements.is_empty()
    }

    /// The level that Save would replace, if it is still there.
    pub fn saved_in<'a>(&self, levels: &'a MyLevels) -> Option<&'a SavedLevel> {
        levels.get(self.key?)
    }

    /// Whether replacing it would lose work.
    pub fn is_missing_from(&self, levels: &MyLevels) -> bool {
        self.edited && !self.is_blank() && !levels.holds(&self.puzzle)
    }

    /// Whether it is plainly the next version of `saved`: it has the same name, and nothing else
    /// has redrawn that level.
    pub fn continues(&self, saved: &SavedLevel) -> bool {
        let is_as_left = |origin: &Origin| origin.board == saved.level.board_hash();
        self.puzzle.name == saved.level.name && self.origin.as_ref().is_none_or(is_as_left)
    }

    pub(super) fn link_to(&mut self, saved: &SavedLevel) {
        (self.key, self.origin) = (Some(saved.key), Some(Origin::of(&saved.level)));
    }

    /// Takes up the name that its level was given in My levels, unless it has a new one of its own.
    pub fn follow_rename(&mut self, saved: &SavedLevel) {
        if let Some(origin) = &mut self.origin {
            if self.puzzle.name == origin.name {
                self.puzzle.name.clone_from(&saved.level.name);
            }
            origin.name.clone_from(&saved.level.name);
        }
    }
}

/// The lowest id that is free, since a level from a file may already use the highest there is.
pub(super) fn free_id(puzzle: &Puzzle) -> ElementId {
    (1..).find(|&id| puzzle.element(id).is_none()).unwrap_or(0)
}

fn yes() -> bool {
    true
}

/// A draft may be empty or cross itself, but the editor needs a board and things it can hold.
fn read_editable<'de, D: Deserializer<'de>>(from: D) -> Result<Puzzle, D::Error> {
    let puzzle = <Puzzle as Deserialize>::deserialize(from)?;
    let sides = limits::SHORTEST_SIDE..=limits::EXTENT;
    let is_near = |at: &Point| at.length() <= 4.0 * limits::EXTENT;
    let mut usable = sides.contains(&puzzle.width) && sides.contains(&puzzle.height);
    for element in &puzzle.elements {
        usable &= is_near(&element.position) && element.vertices().iter().all(is_near);
        usable &= match element.kind {
            Kind::Dot { radius, .. } => radius > 0.0 && radius <= limits::EXTENT,
            Kind::OneWay { .. } => true,
            _ => (3..=limits::POLYGON_VERTICES).contains(&element.vertices().len()),
        };
    }
    usable.then_some(puzzle).ok_or(D::Error::custom("size"))
}
