//! The screens of Sudoku.

mod archive;
mod board;
mod cell;
mod chart;
mod documents;
mod game;
mod history;
mod import;
mod keys;
mod links;
mod offer;
mod pad;
mod picture;
mod preferences;
mod supply;
mod techniques;

use leptos::prelude::*;
pub use preferences::fields as settings_fields;

use self::{documents::session, picture::Picture};
use super::{
    game::{Game, Summary},
    platform::{now, today},
};
use crate::{common::time::format_duration, sudoku::Level};

const BOARD_HREF: &str = "#/sudoku";

/// What Home shows before there is a game.
const SAMPLE: &str =
    "...367198.7.....25.8..426..4.2..658.617..534253.2.4769...92...494...82378.547.9..";

pub const GAME: Game = Game {
    slug: "sudoku",
    name: || t!(game_sudoku),
    miniature,
    summary,
    links: || {
        vec![
            ("History".into(), "#/sudoku/history"),
            ("Techniques".into(), "#/sudoku/techniques"),
            ("Import".into(), "#/sudoku/import"),
        ]
    },
};

/// Runs once, when this game's code has loaded. What it creates lasts for the visit.
pub fn start() {
    documents::open_all();
}

pub fn board_screen(path: &[&str]) -> Option<AnyView> {
    Some(match path {
        [] => game::screen(),
        ["daily"] => offer::daily(today()),
        ["daily", day] => offer::daily(day.parse().ok()?),
        ["play", clues] => offer::linked(clues),
        _ => return None,
    })
}

pub fn page(path: &[&str]) -> Option<AnyView> {
    Some(match path {
        ["history"] => history::screen(),
        ["import"] => import::screen(),
        ["preferences"] => preferences::screen(),
        ["techniques"] => techniques::screen(None),
        ["techniques", lesson] => techniques::screen(Some(lesson.to_string())),
        _ => return None,
    })
}

fn miniature() -> AnyView {
    let picture = Memo::new(|_| {
        session().with(|game| match game {
            Some(game) => Picture {
                digits: *game.board(),
                ..Picture::of(game.puzzle().clues)
            },
            None => Picture::of(SAMPLE.parse().unwrap_or_default()),
        })
    });
    board::still(picture.into(), "Your Sudoku")
}

fn summary() -> Summary {
    let timed = documents::preference(|preferences| preferences.show_timer);
    let (status, started) = session().with(|game| match game {
        None => ("Ten levels, each solved by logic alone".into(), false),
        Some(game) => {
            let state = match game.is_completed() {
                true => "Solved".into(),
                false if timed => format_duration(game.elapsed(now())),
                false => game.puzzle().level.name().into(),
            };
            (
                format!("Level {} · {state}", game.puzzle().level),
                !game.is_completed(),
            )
        }
    });
    Summary {
        status,
        started,
        href: BOARD_HREF.into(),
    }
}

fn level_title(level: Level) -> String {
    format!("Level {level} · {}", level.name())
}

/// `1 error`, `2 errors`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
