//! The one conversion from a puzzle to a level, and what it refuses.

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
    pub const HIGHEST_ORDER: u16 = 999;
    pub const KEY_CHARS: usize = 20;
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    NotAnObject,
    RepeatedField,
    /// The field of this name.
    Missing(String),
    /// The field of this name holds something else.
    Wrong(String, Wanted),
    /// The element at this place, from 1, has no usable id.
    ElementId(usize),
    /// An element has this type, which is not known.
    ElementType(String),
    /// A field that may be a rule, and is not known.
    UnknownRule(String),
    /// The field of a rule that is for another type of element.
    MisplacedRule(String),
    Id,
    Name,
    Difficulty,
    BoardSize,
    NoElements,
    TooManyElements(usize),
    TooManyVerticesInAll(usize),
    PathTooLong(usize),
    FarPoint,
    DuplicateId,
    Radius,
    TooFewVertices,
    TooManyVertices(usize),
    Flat,
    CrossesItself,
    Order,
    /// Another dot has this number too.
    RepeatedOrder(u16),
    KeyName,
    /// No dot is the key of this name.
    NoKey(String),
    Visits,
    NoLength,
}

/// What a field should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    Number,
    Text,
    TrueOrFalse,
    List,
    Point,
}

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
        for (place, element) in puzzle.elements.iter().enumerate() {
            check_among_others(element, &puzzle.elements[..place], &puzzle)
                .map_err(|fault| fault.in_element(element.id))?;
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
    let is_name = |name: &str| (1..=limits::KEY_CHARS).contains(&name.chars().count());
    let is_number = |order: u16| (1..=limits::HIGHEST_ORDER).contains(&order);
    require(
        element.key().or(element.gate()).is_none_or(is_name),
        Fault::KeyName,
    )?;
    require(element.order().is_none_or(is_number), Fault::Order)?;
    match &mut element.kind {
        Kind::Dot { radius, .. } => {
            require(*radius > 0.0 && *radius <= limits::EXTENT, Fault::Radius)
        }
        Kind::Shape { vertices, .. } | Kind::Red { vertices, .. } => check_polygon(vertices),
        Kind::OneWay { ends } => {
            check_extent(ends).and(require(ends[0] != ends[1], Fault::NoLength))
        }
    }
}

fn check_among_others(
    element: &Element,
    earlier: &[Element],
    puzzle: &Puzzle,
) -> Result<(), Fault> {
    if let Some(order) = element.order() {
        let is_taken = earlier.iter().any(|other| other.order() == Some(order));
        require(!is_taken, Fault::RepeatedOrder(order))?;
    }
    if let Some(name) = element.gate() {
        let has_key = puzzle
            .elements
            .iter()
            .any(|other| other.key() == Some(name));
        require(has_key, Fault::NoKey(name.into()))?;
    }
    Ok(())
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
