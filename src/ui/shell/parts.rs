//! The parts of the page that load on demand: Home, each game's boards, and all the other pages.
//!
//! The build moves whatever only a `wasm_split` function can reach into that part's own file. So
//! nothing that runs before a part is loaded may name one of its screens.

use std::{pin::Pin, sync::Once};

use futures::FutureExt;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::Event;

use super::{
    about::About,
    data,
    home::Home,
    progress::ProgressPage,
    settings_page::{self, SettingsPage},
};
use crate::{
    platform::{Task, listen, with_app_owner},
    ui::{chess, one_line, saved::storage, sudoku, today::Calendar, widgets::warn},
};

/// The screen for the segments of a route, if it is one of these.
pub type Screens = fn(&[&str]) -> Option<AnyView>;
type Loaded<T> = Result<T, SplitLoaderError>;
type Load = Pin<Box<dyn Future<Output = Loaded<Screens>>>>;

#[derive(Clone, Copy)]
pub enum Part {
    Home,
    Sudoku,
    Chess,
    OneLine,
    Pages,
}

impl Part {
    /// The smallest part that may have the screen for a route. Failing that, it is in `Pages`.
    pub fn likeliest(path: &[&str]) -> Self {
        match path {
            [] => Self::Home,
            ["sudoku", ..] => Self::Sudoku,
            ["chess", ..] => Self::Chess,
            ["one-line", ..] => Self::OneLine,
            _ => Self::Pages,
        }
    }

    pub fn load(self) -> Load {
        match self {
            Self::Home => Box::pin(home()),
            Self::Sudoku => Box::pin(sudoku_boards()),
            Self::Chess => Box::pin(chess_boards()),
            Self::OneLine => Box::pin(one_line_boards()),
            Self::Pages => Box::pin(pages()),
        }
    }

    pub fn if_loaded(self) -> Option<Screens> {
        self.load().now_or_never()?.ok()
    }
}

/// Loads every part once the first screen is up. The screen that needs a part reports its failure.
pub fn prefetch() {
    use Part::{Chess, Home, OneLine, Pages, Sudoku};
    let task = Task::new();
    listen("triptych:settled", move |_: Event| {
        task.run(async {
            for part in [Home, Sudoku, Chess, OneLine, Pages] {
                drop(part.load().await);
            }
        });
    });
}

/// A backup reads every kind of document, which is more than the first screen should wait for.
pub fn download_backup() {
    wasm_bindgen_futures::spawn_local(async {
        match backup().await {
            Ok(download) => download(),
            Err(_) => warn(t!(screen_not_loaded)),
        }
    });
}

/// A game's upkeep begins with the first part that holds its code, and lasts for the visit.
macro_rules! start_once {
    ($name:ident, $game:ident) => {
        fn $name() {
            static STARTED: Once = Once::new();
            STARTED.call_once(|| with_app_owner(|| untrack($game::start)));
        }
    };
}

start_once!(start_sudoku, sudoku);
start_once!(start_chess, chess);
start_once!(start_one_line, one_line);

#[wasm_split(home, fallible)]
fn home() -> Loaded<Screens> {
    Ok(home_screen)
}

#[wasm_split(sudoku, fallible)]
fn sudoku_boards() -> Loaded<Screens> {
    start_sudoku();
    Ok(|path| sudoku::board_screen(path.get(1..)?))
}

#[wasm_split(chess, fallible)]
fn chess_boards() -> Loaded<Screens> {
    start_chess();
    Ok(|path| chess::board_screen(path.get(1..)?))
}

#[wasm_split(one_line, fallible)]
fn one_line_boards() -> Loaded<Screens> {
    start_one_line();
    Ok(|path| one_line::board_screen(path.get(1..)?))
}

#[wasm_split(pages, fallible)]
fn pages() -> Loaded<Screens> {
    start_sudoku();
    start_chess();
    start_one_line();
    crate::ui::packs::packs();
    chess::resume_mistakes();
    Ok(any_screen)
}

#[wasm_split(pages, fallible)]
fn backup() -> Loaded<fn()> {
    Ok(data::download_backup)
}

fn home_screen(_path: &[&str]) -> Option<AnyView> {
    Some(view! { <Home /> }.into_any())
}

/// It reaches every screen. Otherwise what a part shares with the pages would be one more file.
fn any_screen(path: &[&str]) -> Option<AnyView> {
    Some(match path {
        _ if storage::health().held.get() => view! { <data::HeldScreen /> }.into_any(),
        [] => home_screen(path)?,
        ["sudoku", rest @ ..] => sudoku::page(rest).or_else(|| sudoku::board_screen(rest))?,
        ["chess", rest @ ..] => chess::page(rest).or_else(|| chess::board_screen(rest))?,
        ["one-line", rest @ ..] => one_line::page(rest).or_else(|| one_line::board_screen(rest))?,
        ["settings"] => view! { <SettingsPage /> }.into_any(),
        ["settings", game] => settings_page::game_page(game)?,
        ["progress"] => view! { <ProgressPage /> }.into_any(),
        ["about"] => view! { <About /> }.into_any(),
        ["calendar"] => view! { <Calendar day=None /> }.into_any(),
        ["calendar", day] => {
            let day = Some(day.parse().ok()?);
            view! { <Calendar day /> }.into_any()
        }
        _ => return None,
    })
}
