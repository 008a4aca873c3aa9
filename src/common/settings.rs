//! The settings that all three games follow.

use serde::{Deserialize, Serialize};

use super::document::{self, DecodeError, Decoded, Document, Extra};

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    /// A folder of `locales`. With none, or one that this release lacks, the browser decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub sound: bool,
    pub vibration: bool,
    #[serde(flatten)]
    extra: Extra,
}

impl Document for Settings {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, VERSION)
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }

    /// A device keeps its own settings.
    fn restore(&mut self, _backup: Self) {}
}
