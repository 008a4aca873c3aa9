//! Writes JSON straight to text.
//!
//! A Sudoku is saved at every key press, and the page is compiled for size. Built that way, a
//! derived `Serialize` is several times slower than this, and larger.

use std::fmt::{Display, Write};

use super::fields::Extra;

/// Each value is written in turn, and brings the comma that it needs.
pub(crate) struct Json(String);

impl Json {
    /// The text of the one value that `write` writes.
    pub fn of(write: impl FnOnce(&mut Self)) -> String {
        let mut json = Self(String::new());
        write(&mut json);
        json.0
    }

    /// An object of the fields that `write` writes, and then those of `extra`.
    pub fn object(&mut self, extra: &Extra, write: impl FnOnce(&mut Self)) {
        self.raw("{");
        write(self);
        self.end_object(extra);
    }

    pub fn array(&mut self, write: impl FnOnce(&mut Self)) {
        self.raw("[");
        write(self);
        self.0.push(']');
    }

    /// Names the next value.
    pub fn field(&mut self, name: &str) -> &mut Self {
        self.text(name);
        self.0.push(':');
        self
    }

    pub fn text(&mut self, text: &str) {
        if text
            .bytes()
            .any(|byte| matches!(byte, ..0x20 | b'"' | b'\\'))
        {
            return self.raw(&serde_json::to_string(text).unwrap_or_default());
        }
        let out = self.next_value();
        out.push('"');
        out.push_str(text);
        out.push('"');
    }

    pub fn integer(&mut self, number: &dyn Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.next_value(), "{number}");
    }

    pub fn flag(&mut self, flag: bool) {
        self.raw(if flag { "true" } else { "false" });
    }

    /// A field that is left out unless it is true.
    pub fn mark(&mut self, name: &str, applies: bool) {
        if applies {
            self.field(name).flag(true);
        }
    }

    pub fn or_null<T>(&mut self, value: Option<T>, write: impl FnOnce(&mut Self, T)) {
        match value {
            Some(value) => write(self, value),
            None => self.raw("null"),
        }
    }

    /// Text that is JSON already.
    pub fn raw(&mut self, json: &str) {
        self.next_value().push_str(json);
    }

    /// The text, ready for the caller to spell out one value, or some fields, by itself.
    pub fn next_value(&mut self) -> &mut String {
        if !matches!(self.0.as_bytes().last(), None | Some(b'[' | b'{' | b':')) {
            self.0.push(',');
        }
        &mut self.0
    }

    fn end_object(&mut self, extra: &Extra) {
        for (name, value) in extra {
            self.field(name)
                .raw(&serde_json::to_string(value).unwrap_or_default());
        }
        self.0.push('}');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_come_only_between_values() {
        let mut extra = Extra::new();
        extra.insert("later".into(), 1.5.into());
        let text = Json::of(|json| {
            json.object(&extra, |json| {
                json.field("list").array(|json| {
                    json.array(|_| ());
                    json.text("[");
                    json.object(&Extra::new(), |json| json.mark("absent", false));
                    json.integer(&-3);
                    json.or_null(None, Json::flag);
                });
                json.mark("a\"b\n", true);
            })
        });
        assert_eq!(
            text,
            r#"{"list":[[],"[",{},-3,null],"a\"b\n":true,"later":1.5}"#
        );
    }
}
