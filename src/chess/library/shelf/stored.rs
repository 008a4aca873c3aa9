//! How imported collections are laid out in storage.
//!
//! | Key | Value |
//! |---|---|
//! | `chess/head/<collection>` | Its title and size, and the import that holds its puzzles |
//! | `chess/data/<import>/puzzles/<n>` | A chunk of puzzles as imported, a line of JSON each |
//! | `chess/data/<import>/bare/<n>` | That chunk's rows, if some lack tags or a rating |
//! | `chess/data/<import>/rows/<n>` | That chunk's rows, with nothing left to work out |
//! | `chess/data/<import>/tags` | The tags to filter by |
//!
//! A chunk never changes, and counts for nothing until a head points to it. So writing the head
//! last makes an import all or nothing, and adding a backup's missing keys is a correct merge.

use serde_json::Value;

use super::{ShelfError, rows::Row};
use crate::{
    chess::{
        Puzzle, PuzzleDefinition,
        library::{identity, import, report::limits::PUZZLES as MAX_PUZZLES},
    },
    common::{
        document::DecodeError,
        fields::{Extra, Fields, parse_json},
        time::Timestamp,
    },
};

pub(super) const CHUNK_PUZZLES: u32 = 500;
pub const HEADS: &str = "chess/head/";
pub const DATA: &str = "chess/data/";
const VERSION: u64 = 1;

pub(super) struct Head {
    /// As the file has it.
    pub title: String,
    /// As the player renamed it.
    pub own_title: Option<String>,
    pub description: String,
    pub count: u32,
    pub import: ImportId,
    /// Helps to tell a new edition from another collection that happens to have the same id.
    pub first_fen: String,
    pub extra: Extra,
}

impl Head {
    pub fn key(collection_id: &str) -> String {
        format!("{HEADS}{collection_id}")
    }

    pub fn decode(text: &str) -> Result<Self, ShelfError> {
        match Self::read(text) {
            Ok(head) if head.count <= MAX_PUZZLES && head.import.time().is_some() => Ok(head),
            Err(DecodeError::Newer(_)) => Err(ShelfError::Newer),
            _ => Err(ShelfError::Damaged),
        }
    }

    fn read(text: &str) -> Result<Self, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        Ok(Self {
            title: fields.required("title")?,
            own_title: fields.optional("ownTitle")?,
            description: fields.required("description")?,
            count: fields.required("count")?,
            import: ImportId(fields.required("import")?),
            first_fen: fields.required("firstFen")?,
            extra: fields.into_extra(),
        })
    }

    pub fn encode(self) -> String {
        let mut object = self.extra;
        let mut put = |name: &str, value: Value| object.insert(name.into(), value);
        put("version", VERSION.into());
        put("title", self.title.into());
        if let Some(title) = self.own_title {
            put("ownTitle", title.into());
        }
        put("description", self.description.into());
        put("count", self.count.into());
        put("import", self.import.0.into());
        put("firstFen", self.first_fen.into());
        Value::Object(object).to_string()
    }
}

/// When the import began, and a random number: `1798241400000-9f3c01aa`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ImportId(pub String);

#[derive(Clone, Copy)]
pub(super) enum Part {
    Puzzles,
    BareRows,
    Rows,
}

impl ImportId {
    pub fn new(time: Timestamp, nonce: u32) -> Self {
        Self(format!("{}-{nonce:08x}", time.0.max(0)))
    }

    pub fn of_key(key: &str) -> Option<Self> {
        Some(Self(key.strip_prefix(DATA)?.split_once('/')?.0.into()))
    }

    pub fn time(&self) -> Option<Timestamp> {
        let (time, nonce) = self.0.split_once('-')?;
        u32::from_str_radix(nonce, 16).ok()?;
        time.parse().ok().map(Timestamp)
    }

    pub fn prefix(&self) -> String {
        format!("{DATA}{}/", self.0)
    }

    pub fn part_prefix(&self, part: Part) -> String {
        let name = match part {
            Part::Puzzles => "puzzles/",
            Part::BareRows => "bare/",
            Part::Rows => "rows/",
        };
        self.prefix() + name
    }

    pub fn key(&self, part: Part, chunk: u32) -> String {
        format!("{}{chunk}", self.part_prefix(part))
    }

    pub fn tags_key(&self) -> String {
        self.prefix() + "tags"
    }
}

/// All but the rows are read through a `Value`, since each derived reader adds to the download.
pub(super) fn parse(text: &str) -> Result<Value, ShelfError> {
    parse_json(text).map_err(|_| ShelfError::Damaged)
}

pub(super) fn read_puzzle(value: &Value) -> Result<PuzzleDefinition, ShelfError> {
    let (definition, _) = import::read_puzzle(value).map_err(|_| ShelfError::Damaged)?;
    Ok(definition)
}

pub(super) fn decode_puzzle(line: &str) -> Result<PuzzleDefinition, ShelfError> {
    read_puzzle(&parse(line)?)
}

pub(super) fn encode_puzzle(puzzle: &PuzzleDefinition) -> String {
    serde_json::to_string(puzzle).unwrap_or_default()
}

pub(super) fn decode_rows(text: &str) -> Result<Vec<Row>, ShelfError> {
    serde_json::from_str(text).map_err(|_| ShelfError::Damaged)
}

pub(super) fn encode_rows(rows: &[Row]) -> String {
    serde_json::to_string(rows).unwrap_or_default()
}

pub(super) fn decode_tags(text: &str) -> Option<Vec<String>> {
    let mut tags = Vec::new();
    for tag in parse(text).ok()?.as_array()? {
        tags.push(tag.as_str()?.into());
    }
    Some(tags)
}

pub(super) fn encode_tags(tags: &[String]) -> String {
    Value::from(tags).to_string()
}

/// Checks one entry of a backup, down to the legality of each move.
pub fn validate(key: &str, value: &str) -> Result<(), String> {
    let sound = match key.strip_prefix(HEADS) {
        Some(id) => match Head::decode(value) {
            Err(ShelfError::Newer) => return Err(ShelfError::Newer.to_string()),
            head => identity::is_safe(id) && head.is_ok(),
        },
        None => ImportId::of_key(key).is_some_and(|import| is_sound_data(&import, key, value)),
    };
    sound
        .then_some(())
        .ok_or_else(|| "an imported chess collection is damaged".into())
}

fn is_sound_data(import: &ImportId, key: &str, value: &str) -> bool {
    let is = |part| {
        let chunk = key.strip_prefix(&import.part_prefix(part));
        import.time().is_some() && chunk.is_some_and(|chunk| chunk.parse::<u32>().is_ok())
    };
    let is_legal = |line| decode_puzzle(line).is_ok_and(|read| Puzzle::try_from(read).is_ok());
    let fits = |count: usize| (1..=CHUNK_PUZZLES as usize).contains(&count);
    if is(Part::Puzzles) {
        fits(value.lines().count()) && value.lines().all(is_legal)
    } else if is(Part::BareRows) || is(Part::Rows) {
        decode_rows(value).is_ok_and(|rows| fits(rows.len()))
    } else {
        key == import.tags_key() && decode_tags(value).is_some()
    }
}
