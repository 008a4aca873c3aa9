//! The three documents that playing saves.

mod endless;
mod preferences;
mod progress;

pub use endless::Endless;
pub use preferences::Preferences;
pub use progress::Progress;

use serde_json::Value;

use crate::common::fields::Extra;

/// Writes `fields` over those that this release does not know.
fn object(extra: &Extra, fields: Vec<(&str, Value)>) -> Value {
    let mut all = extra.clone();
    for (name, value) in fields.into_iter().filter(|field| !field.1.is_null()) {
        all.insert(name.into(), value);
    }
    Value::Object(all)
}
