//! Levels as JSON, the form of bundled content and of exported files.

use serde_json::Value;

use super::{Element, ElementId, Fault, Kind, Level, LevelError, Puzzle, limits};
use crate::{
    common::{
        document::DecodeError,
        fields::{Extra, Fields, parse_json},
    },
    one_line::{
        geometry::{Point, centroid},
        saving,
    },
};

/// Why a file of levels, or one level in it, is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("it is larger than the limit of {} MB", limits::FILE_BYTES >> 20)]
    TooLarge,
    #[error("it has {0} levels, and the limit is {limit}", limit = limits::LEVELS_IN_FILE)]
    TooManyLevels(usize),
    #[error("it holds no levels")]
    Empty,
    #[error("{0}")]
    NotJson(DecodeError),
    /// `label` names the level by its id, or else by its place in the file.
    #[error("{label}: {error}")]
    Level { label: String, error: LevelError },
}

/// Reads one level or an array of them. One bad level refuses the file.
pub fn read_levels(text: &str) -> Result<Vec<Level>, ReadError> {
    read_each(text)?.into_iter().collect()
}

/// Reads one level or an array of them, each of which stands or falls alone.
pub fn read_each(text: &str) -> Result<Vec<Result<Level, ReadError>>, ReadError> {
    Ok(entries(text)?
        .into_iter()
        .zip(1..)
        .map(read_entry)
        .collect())
}

/// Reads a chapter as `scripts/site/puzzles.js` packs it, with no `position` for a polygon.
pub fn read_packed(text: &str) -> Result<Vec<Level>, ReadError> {
    let mut levels = entries(text)?;
    let elements =
        (levels.iter_mut()).filter_map(|level| level.get_mut("elements")?.as_array_mut());
    for element in elements.flatten().filter_map(Value::as_object_mut) {
        let vertices = points(element.get("vertices").cloned(), "vertices").unwrap_or_default();
        if !vertices.is_empty() && !element.contains_key("position") {
            element.insert(
                "position".into(),
                centroid(&vertices).rounded(1.0).to_json(),
            );
        }
    }
    levels.into_iter().zip(1..).map(read_entry).collect()
}

fn entries(text: &str) -> Result<Vec<Value>, ReadError> {
    if text.len() > limits::FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let values = match parse_json(text).map_err(ReadError::NotJson)? {
        Value::Array(values) => values,
        single => vec![single],
    };
    match values.len() {
        0 => Err(ReadError::Empty),
        count if count > limits::LEVELS_IN_FILE => Err(ReadError::TooManyLevels(count)),
        _ => Ok(values),
    }
}

fn read_entry((value, place): (Value, usize)) -> Result<Level, ReadError> {
    let label = match value.get("id").and_then(Value::as_u64) {
        Some(id) => format!("level {id}"),
        None => format!("entry {place}"),
    };
    Level::from_json(value).map_err(|error| ReadError::Level { label, error })
}

/// Writes an array with a level on each line.
pub fn write_levels(levels: &[Level]) -> String {
    let lines: Vec<String> = levels.iter().map(|l| l.to_json().to_string()).collect();
    format!("[\n{}\n]\n", lines.join(",\n"))
}

impl Level {
    pub fn from_json(value: Value) -> Result<Self, LevelError> {
        Puzzle::from_json(value)?.try_into()
    }
}

impl Puzzle {
    /// Reads the fields without judging their values, as a draft needs.
    pub fn from_json(value: Value) -> Result<Self, LevelError> {
        let mut fields = Fields::of(value)?;
        let id = whole(fields.required("id")?).and_then(|id| id.try_into().ok());
        let difficulty: f64 = fields.required("difficulty")?;
        if !(1.0..=5.0).contains(&difficulty) {
            return Err(Fault::Difficulty.into());
        }
        let start_hint = fields.take("startHint");
        let path = fields.take("solutionPath");
        let elements = list(fields.take("elements"), "elements")?;
        Ok(Self {
            id: id.ok_or(Fault::Id)?,
            name: fields.required("name")?,
            difficulty: difficulty.round() as u8,
            width: fields.required("boardWidth")?,
            height: fields.required("boardHeight")?,
            elements: (elements.into_iter().zip(1..).map(read_element))
                .collect::<Result<_, _>>()?,
            start_hint: (start_hint.map(|at| point(&at, "startHint"))).transpose()?,
            solution_path: path
                .map_or(Ok(Vec::new()), |path| points(Some(path), "solutionPath"))?,
        })
    }

    pub fn to_json(&self) -> Value {
        let elements = self.elements.iter().map(element_json).collect();
        let mut fields = vec![
            ("id", self.id.into()),
            ("name", self.name.as_str().into()),
            ("difficulty", self.difficulty.into()),
            ("boardWidth", number_json(self.width)),
            ("boardHeight", number_json(self.height)),
            ("elements", Value::Array(elements)),
        ];
        fields.extend(self.start_hint.map(|at| ("startHint", at.to_json())));
        if !self.solution_path.is_empty() {
            fields.push(("solutionPath", points_json(&self.solution_path)));
        }
        object(fields)
    }
}

impl Point {
    pub fn to_json(self) -> Value {
        object(vec![("x", number_json(self.x)), ("y", number_json(self.y))])
    }
}

impl From<DecodeError> for Fault {
    fn from(error: DecodeError) -> Self {
        Self::Unreadable(error.to_string())
    }
}

impl From<DecodeError> for LevelError {
    fn from(error: DecodeError) -> Self {
        Fault::from(error).into()
    }
}

fn read_element((value, place): (Value, usize)) -> Result<Element, LevelError> {
    let Some(id) = value.get("id").and_then(Value::as_f64).and_then(whole) else {
        let cause = format!("entry {place} of “elements” needs a whole number as its “id”");
        return Err(Fault::Unreadable(cause).into());
    };
    element_fields(id, value).map_err(|fault| fault.in_element(id))
}

fn element_fields(id: ElementId, value: Value) -> Result<Element, Fault> {
    let mut fields = Fields::of(value)?;
    let kind = match fields.required::<String>("type")?.as_str() {
        "dot" => Kind::Dot {
            radius: fields.required("radius")?,
        },
        "shape" => Kind::Shape {
            vertices: points(fields.take("vertices"), "vertices")?,
            is_final: fields.optional("final")?.unwrap_or(false),
        },
        "red-area" => Kind::Red {
            vertices: points(fields.take("vertices"), "vertices")?,
        },
        _ => return Err(unreadable("type", "must be dot, shape or red-area")),
    };
    let position = fields.take("position");
    let position = position.ok_or_else(|| unreadable("position", "is missing"))?;
    let position = point(&position, "position")?;
    Ok(Element { id, position, kind })
}

/// A whole number however it is spelled, as long as JavaScript holds it exactly.
fn whole(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < (1u64 << 53) as f64).then_some(number as i64)
}

fn list(value: Option<Value>, name: &str) -> Result<Vec<Value>, Fault> {
    match value {
        Some(Value::Array(values)) => Ok(values),
        Some(_) => Err(unreadable(name, "must be an array")),
        None => Err(unreadable(name, "is missing")),
    }
}

fn points(value: Option<Value>, name: &str) -> Result<Vec<Point>, Fault> {
    let values = list(value, name)?;
    values.iter().map(|value| point(value, name)).collect()
}

fn point(value: &Value, name: &str) -> Result<Point, Fault> {
    let axis = |axis| value.get(axis).and_then(Value::as_f64);
    match (axis("x"), axis("y")) {
        (Some(x), Some(y)) => Ok(Point::new(x, y)),
        _ => Err(unreadable(name, "needs numbers for “x” and “y”")),
    }
}

fn unreadable(name: &str, cause: &str) -> Fault {
    Fault::Unreadable(format!("“{name}” {cause}"))
}

fn element_json(element: &Element) -> Value {
    let (kind, extent) = match &element.kind {
        Kind::Dot { radius } => ("dot", ("radius", number_json(*radius))),
        Kind::Shape { vertices, .. } => ("shape", ("vertices", points_json(vertices))),
        Kind::Red { vertices } => ("red-area", ("vertices", points_json(vertices))),
    };
    let mut fields = vec![
        ("id", element.id.into()),
        ("type", kind.into()),
        ("position", element.position.to_json()),
        extent,
    ];
    fields.extend(element.is_final().then(|| ("final", true.into())));
    object(fields)
}

fn points_json(points: &[Point]) -> Value {
    Value::Array(points.iter().map(|point| point.to_json()).collect())
}

/// Writes `50`, not `50.0`.
fn number_json(number: f64) -> Value {
    whole(number).map_or_else(|| number.into(), Value::from)
}

fn object(fields: Vec<(&str, Value)>) -> Value {
    saving::object(&Extra::new(), fields)
}
