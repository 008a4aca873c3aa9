//! What the level format and the saved documents share.

use serde_json::Value;

use crate::common::{fields::Extra, time::Timestamp};

/// Writes `fields` over those that this release does not know. A null one is left out.
pub fn object(extra: &Extra, fields: Vec<(&str, Value)>) -> Value {
    let mut all = extra.clone();
    for (name, value) in fields.into_iter().filter(|field| !field.1.is_null()) {
        all.insert(name.into(), value);
    }
    Value::Object(all)
}

/// `now`, unless the clock has gone back: in a merge, a change must outrank the `last` one.
pub fn after(last: Timestamp, now: Timestamp) -> Timestamp {
    now.max(Timestamp(last.0.saturating_add(1)))
}
