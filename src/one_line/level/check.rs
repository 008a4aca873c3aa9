//! The one conversion from a puzzle to a level, and what it refuses.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Element, ElementId, Kind, Level, Puzzle};
use crate::one_line::geometry::{Point, crosses_itself, orient};

pub mod limits {
    pub const FILE_BYTES: usize = 16 << 20;
    pub const LEVELS_IN_FILE: usize = 5000;
    pub const NAME_CHARS: usize = 50;
    pub const ELEMENTS: usize = 250;
    pub const POLYGON_VERTICES: usize = 256;
    pub const LEVEL_VERTICES: usize = 4000;
    pub const PATH_POINTS: usize = 20_000;
    pub const SHORTEST_SIDE: f64 = 0.001;
    /// The largest side of a board, radius, or coordinate of either sign.
    pub const EXTENT: f64 = 1_000_000.0;
}

/// Why a level is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelError {
    /// The element at fault, if it is one with a readable id.
    pub element: Option<ElementId>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Fault {
    /// A field is missing or of the wrong type.
    #[error("{0}")]
    Unreadable(String),
    #[error("“id” must be a positive whole number")]
    Id,
    #[error("the name must have 1 to {} characters", limits::NAME_CHARS)]
    Name,
    #[error("“difficulty” must be from 1 to 5")]
    Difficulty,
    #[error("“boardWidth” and “boardHeight” must be positive, from 0.001 to 1,000,000")]
    BoardSize,
    #[error("it has no elements")]
    NoElements,
    #[error("it has {0} elements, and the limit is {limit}", limit = limits::ELEMENTS)]
    TooManyElements(usize),
    #[error("it has {0} vertices in all, and the limit is {limit}", limit = limits::LEVEL_VERTICES)]
    TooManyVerticesInAll(usize),
    #[error("“solutionPath” has {0} points, and the limit is {limit}", limit = limits::PATH_POINTS)]
    PathTooLong(usize),
    #[error("a coordinate is beyond the limit of 1,000,000")]
    FarPoint,
    #[error("another element has the same id")]
    DuplicateId,
    #[error("its radius must be positive, and at most 1,000,000")]
    Radius,
    #[error("it needs at least 3 different vertices")]
    TooFewVertices,
    #[error("it has {0} vertices, and the limit is {limit}", limit = limits::POLYGON_VERTICES)]
    TooManyVertices(usize),
    #[error("its vertices are all in line, so it has no area")]
    Flat,
    #[error("its outline crosses itself")]
    CrossesItself,
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.element {
            Some(id) => write!(f, "element {id}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for LevelError {}

impl From<Fault> for LevelError {
    fn from(fault: Fault) -> Self {
        Self {
            element: None,
            fault,
        }
    }
}

impl Fault {
    pub(super) fn in_element(self, id: ElementId) -> LevelError {
        LevelError {
            element: Some(id),
            fault: self,
        }
    }
}

impl TryFrom<Puzzle> for Level {
    type Error = LevelError;

    fn try_from(mut puzzle: Puzzle) -> Result<Self, LevelError> {
        check_whole(&puzzle)?;
        let mut ids = Vec::new();
        for element in &mut puzzle.elements {
            require(!ids.contains(&element.id), Fault::DuplicateId)
                .and_then(|()| check_element(element))
                .map_err(|fault| fault.in_element(element.id))?;
            ids.push(element.id);
        }
        let vertices = puzzle.elements.iter().map(|e| e.vertices().len()).sum();
        require(
            vertices <= limits::LEVEL_VERTICES,
            Fault::TooManyVerticesInAll(vertices),
        )?;
        Ok(Self(puzzle))
    }
}

fn check_whole(puzzle: &Puzzle) -> Result<(), Fault> {
    let name_fits = (1..=limits::NAME_CHARS).contains(&puzzle.name.chars().count());
    let sides = limits::SHORTEST_SIDE..=limits::EXTENT;
    let (elements, points) = (puzzle.elements.len(), puzzle.solution_path.len());
    require(puzzle.id > 0, Fault::Id)?;
    require(name_fits, Fault::Name)?;
    require((1..=5).contains(&puzzle.difficulty), Fault::Difficulty)?;
    require(
        sides.contains(&puzzle.width) && sides.contains(&puzzle.height),
        Fault::BoardSize,
    )?;
    require(elements > 0, Fault::NoElements)?;
    require(
        elements <= limits::ELEMENTS,
        Fault::TooManyElements(elements),
    )?;
    require(points <= limits::PATH_POINTS, Fault::PathTooLong(points))?;
    check_extent(puzzle.start_hint.as_slice())?;
    check_extent(&puzzle.solution_path)
}

fn check_element(element: &mut Element) -> Result<(), Fault> {
    check_extent(&[element.position])?;
    match &mut element.kind {
        Kind::Dot { radius } => require(*radius > 0.0 && *radius <= limits::EXTENT, Fault::Radius),
        Kind::Shape { vertices, .. } | Kind::Red { vertices } => check_polygon(vertices),
    }
}

/// Drops repeated vertices first: many tools close a polygon by writing its first vertex again.
fn check_polygon(vertices: &mut Vec<Point>) -> Result<(), Fault> {
    vertices.dedup();
    if vertices.first() == vertices.last() {
        vertices.pop();
    }
    let count = vertices.len();
    require(count >= 3, Fault::TooFewVertices)?;
    require(
        count <= limits::POLYGON_VERTICES,
        Fault::TooManyVertices(count),
    )?;
    check_extent(vertices)?;
    let bends = |&vertex: &Point| orient(vertices[0], vertices[1], vertex) != 0.0;
    require(vertices.iter().any(bends), Fault::Flat)?;
    require(!crosses_itself(vertices), Fault::CrossesItself)
}

fn check_extent(points: &[Point]) -> Result<(), Fault> {
    let near = |point: &Point| point.x.abs() <= limits::EXTENT && point.y.abs() <= limits::EXTENT;
    require(points.iter().all(near), Fault::FarPoint)
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
