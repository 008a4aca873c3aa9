//! The screens of Chess Puzzles.

mod board;
mod documents;
mod home;
pub mod library;
mod mode;
mod screen;
mod search;
mod settings;
mod table;
mod trainer;

use documents::solved_count;
use leptos::prelude::*;
pub use settings::switches as settings_fields;
pub use trainer::TrainerLinks;

use self::mode::Mode;
use super::{game::Game, platform::today};
use crate::chess::Theme;

pub const GAME: Game = Game {
    slug: "chess",
    name: || t!(game_chess),
    miniature: home::miniature,
    summary: home::summary,
    links: || {
        vec![
            ("Library".into(), "#/chess"),
            ("Rated".into(), "#/chess/rated"),
        ]
    },
};

/// Runs once, when this game's code has loaded. What it creates lasts for the visit.
pub fn start() {
    documents::watch_database();
    library::resume_upkeep();
}

pub fn page(route: &[&str]) -> Option<AnyView> {
    Some(match route {
        [] => library::LibraryPage().into_any(),
        ["themes"] => trainer::themes_page(),
        ["dashboard"] => trainer::dashboard(),
        _ => return None,
    })
}

pub fn board_screen(route: &[&str]) -> Option<AnyView> {
    let mode = match *route {
        ["themes" | "dashboard"] => return None,
        ["play"] => return Some(home::first_collection()),
        ["rated"] => Mode::Rated,
        ["review"] => Mode::Review { early: false },
        ["review", "early"] => Mode::Review { early: true },
        ["themes", tag] => Mode::Theme(Theme::from_tag(tag)?),
        ["daily"] => Mode::Daily(today()),
        ["daily", date] => Mode::Daily(date.parse().ok()?),
        [collection] => Mode::Collection(collection.into()),
        [collection, puzzle] => {
            return Some(screen::puzzle_screen(
                Mode::Collection(collection.into()),
                Some(puzzle),
            ));
        }
        _ => return None,
    };
    Some(screen::puzzle_screen(mode, None))
}
