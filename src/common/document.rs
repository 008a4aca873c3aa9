//! What it takes for a value to be saved: a text form, and a way to reconcile two copies.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

pub use super::salvage::salvage;

/// Fields that this release does not know. Under `#[serde(flatten)]` they survive a save.
pub type Extra = Map<String, Value>;

/// A value that is saved as JSON under one key.
pub trait Document: Clone + Send + Sync + 'static {
    /// A key whose latest change must be in storage before this document may be written.
    const WAITS_FOR: Option<&'static str> = None;

    /// Reads any version that was ever released, salvaging what it can.
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError>;

    /// Writes the current version, with any unknown fields that were read.
    fn encode(&self) -> String;

    /// Takes in a copy from another tab. Progress never goes backwards; where neither copy is
    /// ahead, as with settings, `incoming` wins.
    fn merge(&mut self, incoming: Self);

    /// Takes in a backup. Unlike a stale tab, that may bring back what has been deleted since.
    fn restore(&mut self, backup: Self) {
        self.merge(backup);
    }
}

/// A document that could be read, in whole or in part.
#[derive(Clone, Debug, PartialEq)]
pub struct Decoded<T> {
    pub value: T,
    /// The path of the first part that had to be left out, such as `dailies[3].game`.
    pub damage: Option<String>,
}

impl<T> Decoded<T> {
    pub fn whole(value: T) -> Self {
        Self {
            value,
            damage: None,
        }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Decoded<U> {
        Decoded {
            value: convert(self.value),
            damage: self.damage,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DecodeError {
    NotJson,
    /// The path of a part that it cannot do without. Empty for the value as a whole.
    Damaged(String),
    /// Never overwritten: a later release can still read it.
    Newer(u64),
}

/// Reads a saved object of format `version` or earlier, leaving out whatever part is damaged.
pub fn read<T: DeserializeOwned>(text: &str, version: u64) -> Result<Decoded<T>, DecodeError> {
    salvage(parse(text, version)?)
}

/// A saved object without its `version`, which is 1 when absent and at most `newest`.
pub fn parse(text: &str, newest: u64) -> Result<Value, DecodeError> {
    let text = text.trim_start_matches('\u{feff}');
    let Value::Object(mut fields) = serde_json::from_str(text).or(Err(DecodeError::NotJson))?
    else {
        return Err(DecodeError::Damaged(String::new()));
    };
    match fields.remove("version").filter(|it| !it.is_null()) {
        None => {}
        Some(version) => match version.as_u64() {
            Some(version) if version > newest => return Err(DecodeError::Newer(version)),
            Some(_) => {}
            None => return Err(DecodeError::Damaged("version".into())),
        },
    }
    Ok(fields.into())
}

/// Writes `fields` as a saved object of format `version`.
pub fn write(fields: &impl Serialize, version: u64) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        fields: T,
    }
    // Only a map with keys that are not text could fail, and no document has one.
    serde_json::to_string(&Versioned { version, fields }).unwrap_or_default()
}
