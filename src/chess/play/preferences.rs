//! The player's chess settings.

use serde_json::Value;

use crate::common::{
    document::{DecodeError, Decoded, Document},
    fields::{Extra, Fields},
};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    /// Until the player chooses, each collection's saved `autoAdvance` decides.
    pub auto_advance: Option<bool>,
    /// Whether the trainer draws on imported collections as well as bundled ones.
    pub train_on_imported: bool,
    /// Where Continue leads.
    pub last_collection: Option<String>,
    /// The position last seen there, for the miniature on Home.
    pub last_position: Option<String>,
    extra: Extra,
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
            last_collection: fields.salvage("lastCollection"),
            last_position: fields.salvage("lastPosition"),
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
        put("lastCollection", self.last_collection.clone().into());
        put("lastPosition", self.last_position.clone().into());
        Value::Object(object).to_string()
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }
}
