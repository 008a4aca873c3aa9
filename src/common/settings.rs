//! The settings that all three games follow.

use serde::{Deserialize, Serialize};

use super::{
    document::{DecodeError, Decoded, Document},
    fields::{Extra, Fields},
};

pub const SETTINGS_KEY: &str = "triptych:settings";
const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Settings {
    pub theme: Theme,
    pub sound: bool,
    pub vibration: bool,
    #[serde(flatten)]
    extra: Extra,
}

impl Document for Settings {
    const NAME: &'static str = "settings";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let theme = fields.salvage("theme").unwrap_or_default();
        let sound = fields.salvage("sound").unwrap_or_default();
        let vibration = fields.salvage("vibration").unwrap_or_default();
        Ok(fields.finish(|extra| Self {
            theme,
            sound,
            vibration,
            extra,
        }))
    }

    fn encode(&self) -> String {
        let mut saved = self.clone();
        saved.extra.insert("version".into(), VERSION.into());
        serde_json::to_string(&saved).unwrap_or_default()
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }
}
