//! The screens of Sudoku.

mod advice;
mod backdrop;
mod board;
mod cell;
mod chart;
mod debrief;
mod drill;
mod front;
mod game;
mod game_list;
mod history;
mod import;
mod keys;
mod label;
mod lesson;
mod level;
mod links;
mod look;
mod miniature;
mod opening;
mod pad;
mod paint;
mod pointer;
mod preferences;
mod preview;
mod progress;
mod sketch;
mod techniques;
mod upkeep;
mod variant;

use leptos::prelude::*;
pub use preferences::SettingsGroups;
pub use progress::ProgressSection;
pub use upkeep::start;

use self::{
    game::GamePage, game_list::GameListPage, history::HistoryPage, lesson::LessonPage,
    miniature::Miniature, opening::OpeningPage, preferences::PreferencesPage,
    techniques::TechniquesPage, variant::VariantOpeningPage,
};
use super::{
    game::{Game, Summary},
    saved::Saved,
};
use crate::{
    app::sudoku::{
        BOARD_HREF,
        opening::Intent,
        variant_opening::{self, Address},
    },
    common::time::{Timestamp, format_duration},
    i18n::{Words, sudoku::variant_play},
    platform::{now, today},
    sudoku::{
        Grid, Technique,
        play::{Preferences, Session},
        variant::Kind,
    },
};

const DAILY_HREF: &str = "#/sudoku/daily";
const DRILLS_HREF: &str = "#/sudoku/drills";
const GAMES_HREF: &str = "#/sudoku/games";
const HISTORY_HREF: &str = "#/sudoku/history";
const IMPORT_HREF: &str = "#/sudoku/import";
const TECHNIQUES_HREF: &str = "#/sudoku/techniques";

pub const GAME: Game = Game {
    slug: "sudoku",
    name: || t!(game_sudoku),
    miniature,
    summary,
    front: "#/sudoku/home",
};

pub fn board_screen(path: &[&str]) -> Option<AnyView> {
    let intent = match path {
        [] => return Some(view! { <GamePage /> }.into_any()),
        ["daily"] => Intent::Daily(today()),
        ["daily", day] => Intent::Daily(day.parse().ok()?),
        ["play", clues] => Intent::Link(clues.to_string()),
        _ => return None,
    };
    Some(view! { <OpeningPage intent /> }.into_any())
}

pub fn page(path: &[&str]) -> Option<AnyView> {
    let open = |intent| view! { <VariantOpeningPage intent /> }.into_any();
    let open_at = |address| open(variant_opening::Intent::Open(address));
    Some(match path {
        ["daily-killer"] => open_at(Address::Daily(today())),
        ["daily-killer", day] => open_at(Address::Daily(day.parse().ok()?)),
        // A chat program may have turned a `_` back into `/`.
        ["variant", packed @ ..] => open_at(Address::Link(packed.join("/"))),
        ["replay", id] => open(variant_opening::Intent::Replay(id.to_string())),
        ["debrief"] => view! { <debrief::DebriefPage finished_at=None /> }.into_any(),
        ["debrief", at] => {
            let finished_at = Some(Timestamp(at.parse().ok()?));
            view! { <debrief::DebriefPage finished_at /> }.into_any()
        }
        ["drills"] => view! { <drill::DrillPage technique=None /> }.into_any(),
        ["drills", id] => {
            let technique = Some(Technique::from_id(id)?);
            view! { <drill::DrillPage technique /> }.into_any()
        }
        ["home"] => view! { <front::FrontPage /> }.into_any(),
        ["games"] => view! { <GameListPage /> }.into_any(),
        ["history"] => view! { <HistoryPage kind=None /> }.into_any(),
        ["history", id] => {
            let kind = Some(Kind::from_id(id)?);
            view! { <HistoryPage kind /> }.into_any()
        }
        ["import"] => view! { <import::ImportPage /> }.into_any(),
        ["preferences"] => view! { <PreferencesPage /> }.into_any(),
        ["techniques"] => view! { <TechniquesPage /> }.into_any(),
        ["techniques", id] => view! { <LessonPage technique=Technique::from_id(id) /> }.into_any(),
        _ => return None,
    })
}

/// No kind is classic.
fn history_href(kind: Option<Kind>) -> String {
    kind.map_or(HISTORY_HREF.into(), |it| {
        format!("{HISTORY_HREF}/{}", it.id())
    })
}

fn lesson_href(technique: Technique) -> String {
    format!("{TECHNIQUES_HREF}/{}", technique.id())
}

fn drill_href(technique: Technique) -> String {
    format!("{DRILLS_HREF}/{}", technique.id())
}

fn saved_preferences() -> Saved<Preferences> {
    Saved::open(Preferences::KEY)
}

/// Reactive.
fn preference<T>(read: impl FnOnce(&Preferences) -> T) -> T {
    saved_preferences().with_or_default(read)
}

/// For a setting that nothing can refuse.
fn prefer(change: impl FnOnce(&mut Preferences)) {
    saved_preferences().update_or_default(change);
}

/// Reactive.
fn with_game<T>(read: impl FnOnce(&Session) -> T) -> Option<T> {
    let has_board = |game: Option<&Session>| game.is_some_and(|it| !it.has_left_board());
    let key = match Saved::open(Session::VARIANT_KEY).with(has_board) {
        true => Session::VARIANT_KEY,
        false => Session::KEY,
    };
    Saved::<Session>::open(key).with(|game| game.filter(|it| !it.is_given_up()).map(read))
}

/// What Home and How to play show in place of a game.
fn sample() -> Grid {
    let clues = "...367198.7.....25.8..426..4.2..658.617..534253.2.4769...92...494...82378.547.9..";
    clues.parse().unwrap_or_default()
}

fn miniature() -> AnyView {
    let drawn = || {
        let (clues, digits, variant) =
            with_game(|game| (game.puzzle().clues, *game.board(), game.variant().cloned()))
                .unwrap_or((sample(), sample(), None));
        view! { <Miniature clues digits variant /> }
    };
    drawn.into_any()
}

fn summary() -> Summary {
    let is_timed = preference(|it| it.show_timer);
    let standing = with_game(|game| {
        let level = game.puzzle().level;
        let status = match game.is_completed() {
            _ if let Some(variant) = game.variant() => variant_play::title(variant, level),
            true => t!(sudoku_home_solved, level = level.get()),
            false if is_timed => t!(
                sudoku_home_time,
                level = level.get(),
                time = format_duration(game.elapsed(now()))
            ),
            false => level.words(),
        };
        (status, !game.is_completed())
    });
    let (status, started) = standing.unwrap_or_else(|| (t!(sudoku_home_new), false));
    Summary {
        status,
        started,
        href: BOARD_HREF.into(),
    }
}
