//! The settings that all three games follow.

use serde::{Deserialize, Serialize};

use super::{
    document::{DecodeError, Decoded, Document},
    fields::{Extra, Fields},
    json::Json,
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
        Json::of(|json| {
            json.object(&self.extra, |json| {
                json.field("theme").text(match self.theme {
                    Theme::System => "system",
                    Theme::Light => "light",
                    Theme::Dark => "dark",
                });
                json.field("sound").flag(self.sound);
                json.field("vibration").flag(self.vibration);
                json.field("version").integer(&VERSION);
            })
        })
    }

    fn merge(&mut self, incoming: Self) {
        *self = incoming;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_survives_a_save() {
        for theme in [Theme::System, Theme::Light, Theme::Dark] {
            let settings = Settings {
                theme,
                sound: true,
                ..Settings::default()
            };
            assert_eq!(
                Settings::decode(&settings.encode()),
                Ok(Decoded::whole(settings))
            );
        }
    }
}
