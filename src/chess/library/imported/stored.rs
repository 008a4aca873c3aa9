//! How imported collections are laid out in storage. `docs/code/chess-library.md` lists the keys.
//!
//! A chunk never changes, and counts for nothing until a head points to it. So writing the head
//! last makes an import all or nothing.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::counts::Counts;
use crate::{
    chess::{
        Puzzle, PuzzleDefinition,
        library::{ImportId, LibraryError, identity, report::limits, rows::Row},
    },
    common::time::Timestamp,
};

pub const CHUNK_PUZZLES: u32 = 500;
pub const HEADS: &str = "chess/head/";
pub const DATA: &str = "chess/data/";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Head {
    #[serde(default)]
    pub(super) version: Version,
    /// As the file has it.
    pub title: String,
    /// As the player renamed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_title: Option<String>,
    pub description: String,
    pub count: u32,
    pub import: ImportId,
    /// Helps to tell a new edition from another collection that happens to have the same id.
    pub first_fen: String,
    /// The id that its file gives, if it is kept under another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file_id: Option<String>,
    /// The import of its first edition, if this is a later one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_import: Option<ImportId>,
    /// Of a collection that grows: the import before this one, whose chunks are not yet freed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous_import: Option<ImportId>,
    /// The puzzles that only its earlier editions had.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dropped_ids: Vec<String>,
    #[serde(flatten)]
    pub(super) extra: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(super) struct Version(u64);

impl Default for Version {
    fn default() -> Self {
        Self(1)
    }
}

impl Head {
    pub fn key(collection_id: &str) -> String {
        format!("{HEADS}{collection_id}")
    }

    pub fn decode(text: &str) -> Result<Self, LibraryError> {
        #[derive(Deserialize)]
        struct AnyHead {
            #[serde(default)]
            version: Version,
        }
        if decode::<AnyHead>(text)?.version > Version::default() {
            return Err(LibraryError::Newer);
        }
        let head: Self = decode(text)?;
        let is_sound = head.count <= limits::PUZZLES && head.import.time().is_some();
        is_sound.then_some(head).ok_or(LibraryError::Damaged)
    }

    pub fn encode(&self) -> String {
        encode(self)
    }

    /// The collection is whole if, of each of these lists of keys, at least one is stored.
    pub fn required_keys(&self) -> impl Iterator<Item = Vec<String>> {
        (0..self.count.div_ceil(CHUNK_PUZZLES)).flat_map(|chunk| {
            let key = |part| self.import.key(part, chunk);
            [
                vec![key(Part::Puzzles)],
                vec![key(Part::Rows), key(Part::BareRows)],
            ]
        })
    }

    pub(super) fn shown_title(&self) -> &str {
        self.own_title.as_ref().unwrap_or(&self.title)
    }

    pub(super) fn added(&self) -> Timestamp {
        let first = self.first_import.as_ref().unwrap_or(&self.import);
        first.time().unwrap_or(Timestamp(0))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Part {
    Puzzles,
    BareRows,
    Rows,
    Counts,
}

impl ImportId {
    pub fn of_key(key: &str) -> Option<Self> {
        Some(Self(key.strip_prefix(DATA)?.split_once('/')?.0.into()))
    }

    /// What all of its keys start with.
    pub fn prefix(&self) -> String {
        format!("{DATA}{}/", self.0)
    }

    pub(super) fn part_prefix(&self, part: Part) -> String {
        let name = match part {
            Part::Puzzles => "puzzles/",
            Part::BareRows => "bare/",
            Part::Rows => "rows/",
            Part::Counts => "counts/",
        };
        self.prefix() + name
    }

    pub(super) fn key(&self, part: Part, number: u32) -> String {
        format!("{}{number}", self.part_prefix(part))
    }

    pub(super) fn tags_key(&self) -> String {
        self.prefix() + "tags"
    }
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, LibraryError> {
    serde_json::from_str(text).map_err(|_| LibraryError::Damaged)
}

pub(super) fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Checks one entry of a backup, down to the legality of each move.
pub fn validate(key: &str, value: &str) -> Result<(), LibraryError> {
    let is_sound = match key.strip_prefix(HEADS) {
        Some(id) => Head::decode(value).map(|_| identity::is_safe(id))?,
        None => ImportId::of_key(key).is_some_and(|import| is_sound_data(&import, key, value)),
    };
    is_sound.then_some(()).ok_or(LibraryError::Damaged)
}

fn is_sound_data(import: &ImportId, key: &str, value: &str) -> bool {
    let is = |part| {
        let number = key.strip_prefix(&import.part_prefix(part));
        import.time().is_some() && number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let is_legal =
        |line| decode::<PuzzleDefinition>(line).is_ok_and(|read| Puzzle::try_from(read).is_ok());
    let fits = |count: usize| (1..=CHUNK_PUZZLES as usize).contains(&count);
    if is(Part::Puzzles) {
        fits(value.lines().count()) && value.lines().all(is_legal)
    } else if is(Part::BareRows) || is(Part::Rows) {
        decode::<Vec<Row>>(value).is_ok_and(|rows| fits(rows.len()))
    } else if is(Part::Counts) {
        decode::<Vec<Counts>>(value).is_ok()
    } else {
        key == import.tags_key() && decode::<Vec<String>>(value).is_ok()
    }
}
