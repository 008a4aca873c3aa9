//! Writing levels as JSON.
//!
//! Fields are in alphabetical order, which keeps bundled files and links byte for byte the same.

use serde::{Serialize, Serializer};

use super::{Element, ElementId, Kind, Level, LevelId, Puzzle};
use crate::one_line::geometry::{Point, write_number};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LevelJson<'a> {
    board_height: Number,
    board_width: Number,
    difficulty: u8,
    elements: Vec<ElementJson<'a>>,
    id: LevelId,
    name: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    solution_path: &'a [Point],
    #[serde(skip_serializing_if = "Option::is_none")]
    start_hint: Option<Point>,
}

#[derive(Serialize)]
struct ElementJson<'a> {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    r#final: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gate: Option<&'a str>,
    id: ElementId,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<u16>,
    position: Point,
    #[serde(skip_serializing_if = "Option::is_none")]
    radius: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Point>,
    r#type: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    vertices: Option<&'a [Point]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visits: Option<u8>,
}

#[derive(Serialize)]
struct Number(#[serde(serialize_with = "write_number")] f64);

impl<'a> From<&'a Element> for ElementJson<'a> {
    fn from(element: &'a Element) -> Self {
        let (r#type, radius, vertices) = match &element.kind {
            Kind::Dot { radius, .. } => ("dot", Some(Number(*radius)), None),
            Kind::Shape { vertices, .. } => ("shape", None, Some(&vertices[..])),
            Kind::Red { vertices, .. } => ("red-area", None, Some(&vertices[..])),
            Kind::OneWay { .. } => ("one-way", None, None),
        };
        Self {
            r#final: element.is_final(),
            from: element.one_way().map(|it| it.from),
            gate: element.gate(),
            id: element.id,
            key: element.key(),
            order: element.order(),
            position: element.position,
            radius,
            to: element.one_way().map(|it| it.to),
            r#type,
            vertices,
            visits: element.is_twice().then_some(2),
        }
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if !to.is_human_readable() {
            return Self::serialize(self, to);
        }
        let json = LevelJson {
            board_height: Number(self.height),
            board_width: Number(self.width),
            difficulty: self.difficulty,
            elements: self.elements.iter().map(ElementJson::from).collect(),
            id: self.id,
            name: &self.name,
            solution_path: &self.solution_path,
            start_hint: self.start_hint,
        };
        json.serialize(to)
    }
}

pub fn write_level(puzzle: &Puzzle) -> String {
    serde_json::to_string(puzzle).expect("a level has only text keys")
}

/// Writes an array with a level on each line.
pub fn write_levels<'a>(levels: impl IntoIterator<Item = &'a Level>) -> String {
    let lines: Vec<String> = levels.into_iter().map(|each| write_level(each)).collect();
    format!("[\n{}\n]\n", lines.join(",\n"))
}

/// A name that every file system takes, made from a level's name.
pub fn file_name(name: &str) -> String {
    let words = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let parts: Vec<&str> = ["one-line"].into_iter().chain(words).collect();
    format!("{}.json", parts.join("-"))
}
