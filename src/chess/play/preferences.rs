//! The player's chess settings.

use serde_json::Value;

use crate::{
    chess::json::object,
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
    },
};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    /// Until the player chooses, each collection's saved `autoAdvance` decides.
    pub auto_advance: Option<bool>,
    /// Whether the trainer draws on imported collections as well as bundled ones.
    pub train_on_imported: bool,
    pub last_played: Option<LastPlayed>,
    extra: Extra,
}

/// What Home shows, and where its Continue button leads, without opening any collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastPlayed {
    /// What follows `#/chess/`.
    pub route: String,
    pub caption: String,
    /// With the player to move.
    pub fen: String,
}

impl LastPlayed {
    fn read(value: Value) -> Option<Self> {
        let text = |name| Some(value.get(name)?.as_str()?.to_owned());
        Some(Self {
            route: text("route")?,
            caption: text("caption")?,
            fen: text("fen")?,
        })
    }

    fn write(&self) -> Value {
        object(vec![
            ("route", self.route.as_str().into()),
            ("caption", self.caption.as_str().into()),
            ("fen", self.fen.as_str().into()),
        ])
    }
}

impl Preferences {
    pub const KEY: &str = "triptych:chess:preferences";
}

impl Document for Preferences {
    const NAME: &'static str = "chess settings";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let known = Self {
            auto_advance: fields.salvage("autoAdvance"),
            train_on_imported: fields.salvage("trainOnImported").unwrap_or(false),
            last_played: fields.take("lastPlayed").and_then(LastPlayed::read),
            extra: Extra::new(),
        };
        Ok(fields.finish(|extra| Self { extra, ..known }))
    }

    fn encode(&self) -> String {
        let mut object = self.extra.clone();
        let mut put = |name: &str, value: Value| object.insert(name.into(), value);
        put("version", VERSION.into());
        put("autoAdvance", self.auto_advance.into());
        put("trainOnImported", self.train_on_imported.into());
        put(
            "lastPlayed",
            self.last_played.as_ref().map(LastPlayed::write).into(),
        );
        Value::Object(object).to_string()
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }
}
