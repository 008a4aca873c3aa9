//! The screens of One Line Too Many.

mod art;
mod campaign;
mod chapters;
mod daily;
mod ending;
mod endless;
pub mod making;
mod play;
mod select;
mod settings;

use leptos::prelude::*;
pub use making::screen as page;
pub use settings::switches as settings_fields;

use super::game::Game;

/// The level select.
const LEVELS: &str = "#/one-line";
const ENDLESS: &str = "#/one-line/endless";
const DAILY: &str = "#/one-line/daily";
const EDITOR: &str = "#/one-line/editor";

pub const GAME: Game = Game {
    slug: "one-line",
    name: || t!(game_one_line),
    miniature: campaign::miniature,
    summary: campaign::summary,
    links: || {
        vec![
            ("Levels".into(), LEVELS),
            ("Endless".into(), ENDLESS),
            ("Editor".into(), EDITOR),
        ]
    },
};

/// Runs once, when this game's code has loaded. What it creates lasts for the visit.
pub fn start() {}

pub fn board_screen(path: &[&str]) -> Option<AnyView> {
    match path {
        [] => Some(select::screen()),
        ["ending"] => Some(ending::screen()),
        ["endless", rest @ ..] => endless::screen(rest),
        ["daily", rest @ ..] => daily::screen(rest),
        [number] if number.starts_with(|first: char| first.is_ascii_digit()) => {
            campaign::screen(number.parse().ok()?)
        }
        _ => None,
    }
}
