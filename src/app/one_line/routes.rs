//! The addresses of the game's screens.

use crate::one_line::{Level, LevelId, level::link, my_levels::LevelKey};

/// The map.
pub const LEVELS: &str = "#/one-line";
pub const ENDING: &str = "#/one-line/ending";
pub const ENDLESS: &str = "#/one-line/endless";
pub const DAILY: &str = "#/one-line/daily";
pub const EDITOR: &str = "#/one-line/editor";
pub const PLAY_TEST: &str = "#/one-line/editor/play";
pub const MY_LEVELS: &str = "#/one-line/mine";
pub const SETTINGS: &str = "#/settings/one-line";

pub fn level(id: LevelId) -> String {
    format!("{LEVELS}/{id}")
}

pub fn picture(id: LevelId) -> String {
    format!("{LEVELS}/{id}/picture")
}

pub fn endless(difficulty: u8) -> String {
    format!("{ENDLESS}/{difficulty}")
}

pub fn saved_level(key: LevelKey) -> String {
    format!("{MY_LEVELS}/{}", key.0)
}

pub fn shared(level: &Level) -> String {
    format!("{LEVELS}/shared/{}", link::encode(level))
}
