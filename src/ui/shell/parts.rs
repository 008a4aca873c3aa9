//! The parts of the page that load on demand: each game's boards, and all the other pages.
//!
//! The build moves whatever only a `wasm_split` function can reach into that part's own file. So
//! nothing that runs before a part is loaded may name one of its screens.

use std::pin::Pin;

use futures::FutureExt;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{about::About, data, settings_page::SettingsPage};
use crate::ui::{chess, one_line, platform::Task, sudoku, today, widgets::warn};

/// Long enough for the first screen to have had the network and the processor to itself.
const PREFETCH_MILLIS: u32 = 600;
pub const NOT_LOADED: &str =
    "Part of Triptych could not be loaded. Check your connection; your progress is safe.";

/// The screen for the segments of a route, if it is one of these.
pub type Screens = fn(&[&str]) -> Option<AnyView>;
type Loaded<T> = Result<T, SplitLoaderError>;
type Load = Pin<Box<dyn Future<Output = Loaded<Screens>>>>;

#[derive(Clone, Copy)]
pub struct Part(fn() -> Load);

impl Part {
    pub const SUDOKU: Self = Self(|| Box::pin(sudoku_boards()));
    pub const CHESS: Self = Self(|| Box::pin(chess_boards()));
    pub const ONE_LINE: Self = Self(|| Box::pin(one_line_boards()));
    pub const PAGES: Self = Self(|| Box::pin(pages()));

    pub fn load(self) -> Load {
        self.0()
    }

    pub fn if_loaded(self) -> Option<Screens> {
        self.load().now_or_never()?.ok()
    }
}

/// Loads every part in the background. A failure is reported by the screen that needs the part.
pub fn prefetch() {
    Task::new().run(async {
        crate::ui::platform::sleep(PREFETCH_MILLIS).await;
        for part in [Part::SUDOKU, Part::CHESS, Part::ONE_LINE, Part::PAGES] {
            drop(part.load().await);
        }
    });
}

/// A backup reads every kind of document, which is more than the first screen should wait for.
pub fn download_backup() {
    wasm_bindgen_futures::spawn_local(async {
        match backup().await {
            Ok(download) => download(),
            Err(_) => warn(NOT_LOADED),
        }
    });
}

#[wasm_split(sudoku, fallible)]
fn sudoku_boards() -> Loaded<Screens> {
    Ok(|path| sudoku::board_screen(path.get(1..)?))
}

#[wasm_split(chess, fallible)]
fn chess_boards() -> Loaded<Screens> {
    Ok(|path| chess::board_screen(path.get(1..)?))
}

#[wasm_split(one_line, fallible)]
fn one_line_boards() -> Loaded<Screens> {
    Ok(|path| one_line::board_screen(path.get(1..)?))
}

#[wasm_split(pages, fallible)]
fn pages() -> Loaded<Screens> {
    Ok(any_screen)
}

#[wasm_split(pages, fallible)]
fn backup() -> Loaded<fn()> {
    Ok(data::download_backup)
}

/// It reaches the boards too. Otherwise what a game shares with the pages would be one more file.
fn any_screen(path: &[&str]) -> Option<AnyView> {
    match path {
        ["sudoku", rest @ ..] => sudoku::page(rest).or_else(|| sudoku::board_screen(rest)),
        ["chess", rest @ ..] => chess::page(rest).or_else(|| chess::board_screen(rest)),
        ["one-line", rest @ ..] => one_line::page(rest).or_else(|| one_line::board_screen(rest)),
        ["settings"] => Some(SettingsPage().into_any()),
        ["about"] => Some(About().into_any()),
        ["calendar", rest @ ..] => today::calendar(rest),
        _ => None,
    }
}
