//! Reading levels from JSON.
//!
//! Each value stays a slice of the text until it is needed. So a refusal can name its field, one
//! bad level falls alone, and neither an unknown field nor an overlong list takes any memory.

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned, IgnoredAny},
};
use serde_json::value::RawValue;

use super::{
    Element, Fault, Kind, Level, LevelError, LevelId, Puzzle, Wanted, limits,
    unknown::{shortened, unknown_field},
};
use crate::one_line::geometry::{Point, whole};

/// No name or number is spelled with more bytes.
const LONGEST_SCALAR: usize = 4096;

/// Why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FormatError {
    TooLarge,
    TooManyLevels(usize),
    Empty,
    CutOff,
    NotJson { line: usize, column: usize },
}

/// An entry of a file that is no level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refused {
    /// From 1.
    pub place: usize,
    pub id: Option<LevelId>,
    pub error: LevelError,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    File(FormatError),
    Entry(Refused),
}

/// What a player's file holds. One bad level does not keep the others out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelFile {
    pub levels: Vec<Level>,
    pub refused: Vec<Refused>,
}

impl LevelFile {
    pub fn read(text: &str) -> Result<Self, FormatError> {
        let mut file = Self::default();
        for entry in read_each(text)? {
            match entry {
                Ok(level) => file.levels.push(level),
                Err(refused) => file.refused.push(refused),
            }
        }
        Ok(file)
    }
}

/// Reads one level or an array of them. One bad level refuses the file.
pub fn read_levels(text: &str) -> Result<Vec<Level>, ReadError> {
    let entries = read_each(text).map_err(ReadError::File)?.into_iter();
    entries.collect::<Result<_, _>>().map_err(ReadError::Entry)
}

/// Reads one level or an array of them, each of which stands or falls alone.
pub fn read_each(text: &str) -> Result<Vec<Result<Level, Refused>>, FormatError> {
    if text.len() > limits::FILE_BYTES {
        return Err(FormatError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let json: &RawValue = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true if text.trim().is_empty() => FormatError::Empty,
        true => FormatError::CutOff,
        false => FormatError::NotJson {
            line: error.line(),
            column: error.column(),
        },
    })?;
    let entries = items(json, limits::LEVELS_IN_FILE).unwrap_or(Ok(vec![json]));
    let entries = entries.map_err(FormatError::TooManyLevels)?;
    if entries.is_empty() {
        return Err(FormatError::Empty);
    }
    let read = |(json, place)| {
        read_level(json).map_err(|error| {
            let fields = object::<LevelFields>(json);
            let id = fields.ok().and_then(|fields| id(fields.id));
            Refused { place, id, error }
        })
    };
    Ok(entries.into_iter().zip(1..).map(read).collect())
}

pub(super) fn read_level(json: &RawValue) -> Result<Level, LevelError> {
    read_puzzle(json)?.try_into()
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if !from.is_human_readable() {
            return Self::deserialize(from);
        }
        read_puzzle(&Box::<RawValue>::deserialize(from)?).map_err(invalid)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        // A message between the page and the worker holds levels that were checked by its sender.
        let is_trusted = !from.is_human_readable();
        let puzzle = <Puzzle as Deserialize>::deserialize(from)?;
        match is_trusted {
            true => Ok(Self(puzzle)),
            false => puzzle.try_into().map_err(invalid),
        }
    }
}

fn invalid<E: de::Error>(_: LevelError) -> E {
    E::custom("level")
}

/// A value that may be absent or `null`.
type Field<'a> = Option<&'a RawValue>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound = "'de: 'a")]
struct LevelFields<'a> {
    id: Field<'a>,
    name: Field<'a>,
    difficulty: Field<'a>,
    board_width: Field<'a>,
    board_height: Field<'a>,
    elements: Field<'a>,
    start_hint: Field<'a>,
    solution_path: Field<'a>,
    rule: Field<'a>,
    rules: Field<'a>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
struct ElementFields<'a> {
    id: Field<'a>,
    r#type: Field<'a>,
    position: Field<'a>,
    radius: Field<'a>,
    vertices: Field<'a>,
    r#final: Field<'a>,
    order: Field<'a>,
    key: Field<'a>,
    gate: Field<'a>,
    visits: Field<'a>,
    from: Field<'a>,
    to: Field<'a>,
}

#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
struct PointFields<'a> {
    x: Field<'a>,
    y: Field<'a>,
}

/// Reads the fields without judging the geometry, as a draft needs.
fn read_puzzle(json: &RawValue) -> Result<Puzzle, LevelError> {
    let fields: LevelFields = object(json)?;
    number(fields.id, "id")?;
    let id = id(fields.id).ok_or(Fault::Id)?;
    for (field, name) in [(fields.rule, "rule"), (fields.rules, "rules")] {
        if field.is_some() {
            return Err(Fault::UnknownRule(name.into()).into());
        }
    }
    let difficulty = number(fields.difficulty, "difficulty")?;
    if !(1.0..=5.0).contains(&difficulty) {
        return Err(Fault::Difficulty.into());
    }
    let elements = list(fields.elements, "elements", limits::ELEMENTS)?;
    let elements = elements.map_err(Fault::TooManyElements)?.into_iter();
    let start_hint = fields.start_hint.map(|json| point(json, "startHint"));
    Ok(Puzzle {
        id,
        name: scalar(fields.name, "name", Wanted::Text).map_err(|fault| match fields.name {
            Some(json) if json.get().starts_with('"') => Fault::Name,
            _ => fault,
        })?,
        difficulty: difficulty.round() as u8,
        width: number(fields.board_width, "boardWidth")?,
        height: number(fields.board_height, "boardHeight")?,
        elements: (elements.zip(1..).map(read_element)).collect::<Result<_, _>>()?,
        start_hint: start_hint.transpose()?,
        solution_path: match fields.solution_path {
            None => Vec::new(),
            path => points(path, "solutionPath", Fault::PathTooLong)?,
        },
    })
}

fn read_element((json, place): (&RawValue, usize)) -> Result<Element, LevelError> {
    let fields: ElementFields = object(json).map_err(|fault| match fault {
        Fault::NotAnObject => Fault::ElementId(place),
        other => other,
    })?;
    let id = id(fields.id).ok_or(Fault::ElementId(place))?;
    let read = || {
        let kind = read_kind(&fields)?;
        if let Some(name) = unknown_field(json) {
            return Err(Fault::UnknownRule(name));
        }
        check_rules_fit(&fields, &kind)?;
        let position = match (&kind, fields.position) {
            (Kind::OneWay { ends: [from, to] }, None) => from.lerp(*to, 0.5),
            (_, field) => required_point(field, "position")?,
        };
        Ok(Element { id, position, kind })
    };
    read().map_err(|fault: Fault| fault.in_element(id))
}

fn read_kind(fields: &ElementFields) -> Result<Kind, Fault> {
    let vertices = || points(fields.vertices, "vertices", Fault::TooManyVertices);
    let kind: String = scalar(fields.r#type, "type", Wanted::Text)?;
    Ok(match kind.as_str() {
        "dot" => Kind::Dot {
            radius: number(fields.radius, "radius")?,
            order: fields.order.map(order).transpose()?,
            key: key_name(fields.key, "key")?,
        },
        "shape" => Kind::Shape {
            vertices: vertices()?,
            is_final: fields.r#final.is_some()
                && scalar(fields.r#final, "final", Wanted::TrueOrFalse)?,
            is_twice: match fields
                .visits
                .map(|json| number(Some(json), "visits"))
                .transpose()?
            {
                None | Some(1.0) => false,
                Some(2.0) => true,
                Some(_) => return Err(Fault::Visits),
            },
        },
        "red-area" => Kind::Red {
            vertices: vertices()?,
            gate: key_name(fields.gate, "gate")?,
        },
        "one-way" => Kind::OneWay {
            ends: [
                required_point(fields.from, "from")?,
                required_point(fields.to, "to")?,
            ],
        },
        unknown => return Err(Fault::ElementType(shortened(unknown))),
    })
}

/// A rule on the wrong type of element would otherwise be dropped in silence.
fn check_rules_fit(fields: &ElementFields, kind: &Kind) -> Result<(), Fault> {
    let is_dot = matches!(kind, Kind::Dot { .. });
    let is_shape = matches!(kind, Kind::Shape { .. });
    let is_one_way = matches!(kind, Kind::OneWay { .. });
    let rules = [
        ("order", fields.order, is_dot),
        ("key", fields.key, is_dot),
        (
            "final",
            fields.r#final.filter(|json| json.get() != "false"),
            is_shape,
        ),
        ("visits", fields.visits, is_shape),
        ("gate", fields.gate, matches!(kind, Kind::Red { .. })),
        ("from", fields.from, is_one_way),
        ("to", fields.to, is_one_way),
    ];
    let misplaced = rules
        .into_iter()
        .find(|(_, field, fits)| field.is_some() && !fits);
    misplaced.map_or(Ok(()), |(name, ..)| Err(Fault::MisplacedRule(name.into())))
}

fn order(json: &RawValue) -> Result<u16, Fault> {
    let whole = whole(number(Some(json), "order")?);
    whole.and_then(|it| it.try_into().ok()).ok_or(Fault::Order)
}

fn key_name(field: Field, name: &str) -> Result<Option<String>, Fault> {
    field.map(|_| scalar(field, name, Wanted::Text)).transpose()
}

fn required_point(field: Field, name: &str) -> Result<Point, Fault> {
    point(required(field, name)?, name)
}

fn points(field: Field, name: &str, too_many: fn(usize) -> Fault) -> Result<Vec<Point>, Fault> {
    // A polygon's own limit counts its vertices once the repeated ones are gone.
    let items = list(field, name, limits::PATH_POINTS)?.map_err(too_many)?;
    items.into_iter().map(|json| point(json, name)).collect()
}

fn point(json: &RawValue, name: &str) -> Result<Point, Fault> {
    let read = |PointFields { x, y }| Ok(Point::new(number(x, name)?, number(y, name)?));
    (object(json).and_then(read)).map_err(|_| Fault::Wrong(name.into(), Wanted::Point))
}

fn id<T: TryFrom<i64>>(field: Field) -> Option<T> {
    whole(number(field, "id").ok()?)?.try_into().ok()
}

fn number(field: Field, name: &str) -> Result<f64, Fault> {
    scalar(field, name, Wanted::Number)
}

fn scalar<T: DeserializeOwned>(field: Field, name: &str, wanted: Wanted) -> Result<T, Fault> {
    let text = Some(required(field, name)?.get()).filter(|text| text.len() <= LONGEST_SCALAR);
    let value = text.and_then(|text| serde_json::from_str(text).ok());
    value.ok_or_else(|| Fault::Wrong(name.into(), wanted))
}

/// The items of a list, or their number if there are too many.
type Items<'a> = Result<Vec<&'a RawValue>, usize>;

fn list<'a>(field: Field<'a>, name: &str, most: usize) -> Result<Items<'a>, Fault> {
    items(required(field, name)?, most).ok_or_else(|| Fault::Wrong(name.into(), Wanted::List))
}

/// `None` if it is no list.
fn items(json: &RawValue, most: usize) -> Option<Items<'_>> {
    let text = Some(json.get()).filter(|text| text.starts_with('['))?;
    // These items have no size, so counting them allocates nothing.
    match serde_json::from_str::<Vec<IgnoredAny>>(text).ok()?.len() {
        count if count > most => Some(Err(count)),
        _ => serde_json::from_str(text).ok().map(Ok),
    }
}

fn object<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Result<T, Fault> {
    if !json.get().starts_with('{') {
        return Err(Fault::NotAnObject);
    }
    // Every field is optional and takes any value, so there is little else to refuse.
    serde_json::from_str(json.get()).or(Err(Fault::RepeatedField))
}

fn required<'a>(field: Field<'a>, name: &str) -> Result<&'a RawValue, Fault> {
    field.ok_or_else(|| Fault::Missing(name.into()))
}
