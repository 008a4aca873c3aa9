//! Finds a field of an element that may be a rule which this app does not know.

use std::fmt;

use serde::{
    Deserializer as _,
    de::{IgnoredAny, MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::limits;

#[rustfmt::skip]
const KNOWN: [&str; 12] = [
    "id", "type", "position", "radius", "vertices", "final",
    "order", "key", "gate", "visits", "from", "to",
];

/// Fields that describe an element, and cannot change how it plays.
#[rustfmt::skip]
const REMARKS: [&str; 14] = [
    "name", "label", "title", "description", "comment", "note", "notes", "meta", "metadata",
    "color", "colour", "fill", "stroke", "style",
];
const REMARK_PREFIXES: [&str; 3] = ["_", "$", "x-"];

/// The first such field of the object `json` that is not `null`.
pub fn unknown_field(json: &RawValue) -> Option<String> {
    json.deserialize_map(FirstUnknown).ok()?
}

/// As much of a name from a file as a message should repeat.
pub fn shortened(name: &str) -> String {
    name.chars().take(limits::NAME_CHARS).collect()
}

struct FirstUnknown;

impl<'de> Visitor<'de> for FirstUnknown {
    type Value = Option<String>;

    fn expecting(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str("object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let mut first = None;
        while let Some((name, value)) = fields.next_entry::<String, Option<IgnoredAny>>()? {
            let is_harmless = KNOWN.contains(&name.as_str())
                || REMARKS.contains(&name.as_str())
                || REMARK_PREFIXES.iter().any(|it| name.starts_with(it));
            if first.is_none() && value.is_some() && !is_harmless {
                first = Some(shortened(&name));
            }
        }
        Ok(first)
    }
}
