//! A level: an unchecked [`Puzzle`], and the [`Level`] that it becomes once it is checked.

mod check;
mod identity;
pub mod link;
mod read;
mod rule;
mod unknown;
mod write;

use std::ops::Deref;

use serde::{Deserialize, Serialize};

pub use check::{Fault, LevelError, Wanted, limits};
pub use read::{FormatError, LevelFile, ReadError, Refused, read_each, read_levels};
pub use rule::Rule;
pub use write::{file_name, write_level, write_levels};

use super::geometry::{Bounds, Point, centroid};

pub type LevelId = u64;
pub type ElementId = i64;

/// The width of board for which distances such as the tolerance are stated.
pub const STANDARD_WIDTH: f64 = 300.0;

/// A level as it was written or drafted, which may break any rule.
///
/// As JSON it has the documented format. The derived form is only for messages to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Puzzle {
    pub id: LevelId,
    pub name: String,
    pub difficulty: u8,
    pub width: f64,
    pub height: f64,
    pub elements: Vec<Element>,
    pub start_hint: Option<Point>,
    /// Empty if there is none. In a level from elsewhere it is only a claim.
    pub solution_path: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Element {
    pub id: ElementId,
    /// A dot's centre. The vertices of a polygon are on the board, not relative to this.
    pub position: Point,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Dot {
        radius: f64,
        /// Numbered dots are first touched in rising order.
        order: Option<u16>,
        /// Touching it opens the gates of this name.
        key: Option<String>,
    },
    Shape {
        vertices: Vec<Point>,
        /// The line must end in this shape.
        is_final: bool,
        /// The line is inside it for exactly two stretches, and not for one.
        is_twice: bool,
    },
    Red {
        vertices: Vec<Point>,
        /// It is open ground once the line has touched a key of this name.
        gate: Option<String>,
    },
    /// A segment that the line may cross only as [`Segment::is_crossed_forwards`] says.
    OneWay { ends: [Point; 2] },
}

/// A puzzle that keeps to the format and the [`limits`], made by `Level::try_from`.
///
/// Its polygons are simple, of either winding, and may reach past the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Level(Puzzle);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub id: ElementId,
    pub centre: Point,
    pub radius: f64,
}

/// A shape or a red area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area<'a> {
    pub id: ElementId,
    pub vertices: &'a [Point],
    pub is_final: bool,
}

impl Puzzle {
    pub fn board(&self) -> Bounds {
        Bounds {
            min: Point::default(),
            max: Point::new(self.width, self.height),
        }
    }

    /// How long one unit of a standard board is on this one.
    pub fn unit(&self) -> f64 {
        self.width / STANDARD_WIDTH
    }

    pub fn element(&self, id: ElementId) -> Option<&Element> {
        self.elements.iter().find(|element| element.id == id)
    }

    pub fn dots(&self) -> impl Iterator<Item = Dot> {
        self.elements.iter().filter_map(|each| match each.kind {
            Kind::Dot { radius, .. } => Some(Dot {
                id: each.id,
                centre: each.position,
                radius,
            }),
            _ => None,
        })
    }

    pub fn shapes(&self) -> impl Iterator<Item = Area<'_>> {
        let is_shape = |each: &&Element| matches!(each.kind, Kind::Shape { .. });
        self.elements.iter().filter(is_shape).map(Element::area)
    }

    /// Gates too.
    pub fn reds(&self) -> impl Iterator<Item = Area<'_>> {
        let is_red = |each: &&Element| matches!(each.kind, Kind::Red { .. });
        self.elements.iter().filter(is_red).map(Element::area)
    }
}

impl Element {
    pub fn dot(id: ElementId, position: Point, radius: f64) -> Self {
        let kind = Kind::Dot {
            radius,
            order: None,
            key: None,
        };
        Self { id, position, kind }
    }

    pub fn shape(id: ElementId, vertices: Vec<Point>, is_final: bool) -> Self {
        let position = centroid(&vertices).rounded(1.0);
        let kind = Kind::Shape {
            vertices,
            is_final,
            is_twice: false,
        };
        Self { id, position, kind }
    }

    pub fn red(id: ElementId, vertices: Vec<Point>) -> Self {
        let position = centroid(&vertices).rounded(1.0);
        let kind = Kind::Red {
            vertices,
            gate: None,
        };
        Self { id, position, kind }
    }

    pub fn new_one_way(id: ElementId, from: Point, to: Point) -> Self {
        let (position, kind) = (from.lerp(to, 0.5), Kind::OneWay { ends: [from, to] });
        Self { id, position, kind }
    }

    /// A polygon's corners, or the two ends of a one-way. Empty for a dot.
    pub fn vertices(&self) -> &[Point] {
        match &self.kind {
            Kind::Dot { .. } => &[],
            Kind::Shape { vertices, .. } | Kind::Red { vertices, .. } => vertices,
            Kind::OneWay { ends } => ends,
        }
    }

    /// Whether the line has to touch or visit it.
    pub fn is_goal(&self) -> bool {
        matches!(self.kind, Kind::Dot { .. } | Kind::Shape { .. })
    }

    pub fn is_final(&self) -> bool {
        matches!(self.kind, Kind::Shape { is_final: true, .. })
    }

    fn area(&self) -> Area<'_> {
        Area {
            id: self.id,
            vertices: self.vertices(),
            is_final: self.is_final(),
        }
    }
}

/// What was typed as a name, made into one that a level can have, unless nothing is left of it.
pub fn tidy_name(typed: &str) -> Option<String> {
    let visible = typed.trim().chars().filter(|c| !c.is_control());
    let name: String = visible.take(limits::NAME_CHARS).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

impl Level {
    pub fn set_difficulty(&mut self, difficulty: u8) {
        self.0.difficulty = difficulty.clamp(1, 5);
    }

    pub(super) fn set_id(&mut self, id: LevelId) {
        self.0.id = id.max(1);
    }

    pub fn rename(&mut self, typed: &str) {
        if let Some(name) = tidy_name(typed) {
            self.0.name = name;
        }
    }

    pub fn into_puzzle(self) -> Puzzle {
        self.0
    }
}

impl Deref for Level {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        &self.0
    }
}
