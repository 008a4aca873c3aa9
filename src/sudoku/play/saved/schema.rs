//! Schema versions, and the way from each to the next.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::common::document::{self, DecodeError, Decoded, Document};

/// What `sudoku:version` says, and what a value with no `{version, data}` wrapper is taken for.
const BARE: u64 = 1;

/// The first takes version 1 to version 2, and so on.
const MIGRATIONS: [fn(&mut Value); 1] = [collections_to_arrays];

const LATEST: u64 = MIGRATIONS.len() as u64 + 1;

/// Reads a saved value, bare or wrapped, leaving out whatever part is damaged.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<Decoded<T>, DecodeError> {
    document::salvage(migrated(text)?)
}

fn migrated(text: &str) -> Result<Value, DecodeError> {
    let mut value = parse(text)?;
    let version = value.get("version").map_or(Ok(BARE), supported)?;
    if value.get("version").is_some()
        && value.get("sessionId").is_none()
        && let Some(data) = value.get_mut("data")
    {
        value = data.take();
    }
    for migrate in &MIGRATIONS[version as usize - 1..] {
        migrate(&mut value);
    }
    Ok(value)
}

fn parse(text: &str) -> Result<Value, DecodeError> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).or(Err(DecodeError::NotJson))
}

fn supported(version: &Value) -> Result<u64, DecodeError> {
    match version.as_u64() {
        Some(version @ 1..=LATEST) => Ok(version),
        Some(version @ 1..) => Err(DecodeError::Newer(version)),
        _ => Err(DecodeError::Damaged("version".into())),
    }
}

/// Version 1 may hold sets and maps as plain `JSON.stringify` leaves them, which is as objects.
fn collections_to_arrays(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(collections_to_arrays),
        Value::Object(fields) => {
            for (name, field) in fields {
                match (name.as_str(), &mut *field) {
                    ("manualCandidates" | "autoCandidates", Value::Object(set))
                        if set.is_empty() =>
                    {
                        *field = Value::Array(Vec::new());
                    }
                    ("candidates", Value::Object(map)) => {
                        let pair = |(key, digits)| Value::Array(vec![Value::String(key), digits]);
                        *field = Value::Array(std::mem::take(map).into_iter().map(pair).collect());
                    }
                    ("cells" | "history" | "actions" | "snapshot", _) => {
                        collections_to_arrays(field)
                    }
                    _ => {}
                }
            }
        }
        _ => {}
    }
}

/// The value of `sudoku:version`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SchemaVersion;

impl SchemaVersion {
    pub const KEY: &str = "sudoku:version";
}

impl Document for SchemaVersion {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        supported(&parse(text.trim_matches('"'))?).map(|_| Decoded::whole(Self))
    }

    fn encode(&self) -> String {
        BARE.to_string()
    }

    fn merge(&mut self, _incoming: Self) {}
}
