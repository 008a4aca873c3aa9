//! Reads a saved JSON object one field at a time.
//!
//! Unlike a derived `Deserialize`, this names the field at fault, lets a bad field fall back
//! alone, keeps unknown fields for the next save, and adds little to the download.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::document::{DecodeError, Decoded};

pub use super::document::Extra;

#[derive(Debug, Default)]
pub struct Fields {
    /// An object has few fields, and taking one from a list is cheaper than from a map.
    unread: Vec<(String, Value)>,
    damage: Vec<String>,
}

/// Parses JSON, forgiving a byte order mark.
pub fn parse_json(text: &str) -> Result<Value, DecodeError> {
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| DecodeError::Damaged(format!("it is not valid JSON ({error})")))
}

impl Fields {
    pub fn parse(text: &str) -> Result<Self, DecodeError> {
        Self::of(parse_json(text)?)
    }

    pub fn of(value: Value) -> Result<Self, DecodeError> {
        match value {
            Value::Object(fields) => Ok(Self {
                unread: fields.into_iter().collect(),
                damage: Vec::new(),
            }),
            _ => Err(DecodeError::Damaged("it is not a JSON object".into())),
        }
    }

    /// Takes `version`, which is 1 when absent, and refuses one above `current`.
    pub fn version(&mut self, current: u64) -> Result<u64, DecodeError> {
        match self.optional("version")?.unwrap_or(1) {
            version if version > current => Err(DecodeError::Newer(version)),
            version => Ok(version),
        }
    }

    /// Takes a field as it stands. `null` counts as absent.
    pub fn take(&mut self, name: &str) -> Option<Value> {
        let place = self.unread.iter().position(|(held, _)| held == name)?;
        Some(self.unread.swap_remove(place).1).filter(|value| !value.is_null())
    }

    pub fn required<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, DecodeError> {
        self.optional(name)?.ok_or_else(|| missing(name))
    }

    pub fn optional<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, DecodeError> {
        self.take(name)
            .map(|value| T::deserialize(value).map_err(|error| invalid(name, &error)))
            .transpose()
    }

    /// Takes a field that the document can do without. A bad one is noted as damage.
    pub fn salvage<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        self.optional(name).unwrap_or_else(|error| {
            self.note_damage(error.to_string());
            None
        })
    }

    /// Takes a list, leaving out each item that `read` refuses and noting it as damage.
    pub fn salvage_each<T>(
        &mut self,
        name: &str,
        mut read: impl FnMut(Value) -> Result<T, DecodeError>,
    ) -> Vec<T> {
        let mut items = Vec::new();
        self.visit_each(name, &mut |value| read(value).map(|item| items.push(item)));
        items
    }

    fn visit_each(&mut self, name: &str, visit: &mut dyn FnMut(Value) -> Result<(), DecodeError>) {
        match self.take(name) {
            Some(Value::Array(values)) => {
                for value in values {
                    if let Err(error) = visit(value) {
                        self.note_damage(format!("in “{name}”, {error}"));
                    }
                }
            }
            Some(_) => self.note_damage(format!("“{name}” is not a list")),
            None => {}
        }
    }

    pub fn note_damage(&mut self, what: String) {
        self.damage.push(what);
    }

    /// The fields that nothing took.
    pub fn into_extra(self) -> Extra {
        let mut extra = Extra::new();
        for (name, value) in self.unread {
            extra.insert(name, value);
        }
        extra
    }

    /// Builds the document around the fields that nothing took, with any damage that was noted.
    pub fn finish<T>(self, build: impl FnOnce(Extra) -> T) -> Decoded<T> {
        let damage = self.summary_of_damage();
        Decoded {
            value: build(self.into_extra()),
            damage,
        }
    }

    fn summary_of_damage(&self) -> Option<String> {
        match self.damage.as_slice() {
            [] => None,
            [only] => Some(only.clone()),
            [first, others @ ..] => Some(format!("{first}, and {} more", others.len())),
        }
    }
}

fn missing(name: &str) -> DecodeError {
    DecodeError::Damaged(format!("“{name}” is missing"))
}

fn invalid(name: &str, error: &serde_json::Error) -> DecodeError {
    // The error quotes the offending value, which can be of any length.
    let cause: String = error.to_string().chars().take(100).collect();
    DecodeError::Damaged(format!("“{name}” is not valid ({cause})"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_field_falls_back_alone_and_unknown_fields_are_kept() {
        let mut fields = Fields::parse(r#"{"a": 1, "b": "two", "later": true}"#).unwrap();
        let known = (fields.salvage::<u8>("a"), fields.salvage::<u8>("b"));
        let decoded = fields.finish(|extra| extra);
        assert_eq!(known, (Some(1), None));
        assert_eq!(decoded.value.keys().collect::<Vec<_>>(), ["later"]);
        assert!(decoded.damage.unwrap().contains("“b”"));
    }

    #[test]
    fn a_list_that_is_something_else_is_damage() {
        let mut fields = Fields::parse(r#"{"list": {"0": 1}}"#).unwrap();
        assert!(fields.salvage_each("list", Ok).is_empty());
        assert_eq!(fields.finish(drop).damage.unwrap(), "“list” is not a list");
    }

    #[test]
    fn a_newer_version_is_told_apart_from_damage() {
        let mut fields = Fields::parse(r#"{"version": 3}"#).unwrap();
        assert_eq!(fields.version(1), Err(DecodeError::Newer(3)));
    }
}
