//! A puzzle that arrives from a link, the calendar or an import, and may replace the current game.

use leptos::prelude::*;

use super::{
    BOARD_HREF, board,
    documents::{game_is, history, session, start_game},
    level_title,
    picture::Picture,
};
use crate::{
    common::daily::Day,
    jobs::{
        self,
        sudoku::{Admit, Daily},
    },
    sudoku::{Grid, Puzzle, play::Session, solve},
    ui::{
        platform::{Task, redirect, today},
        widgets::{Button, Loading, Look, Page, Problem, live},
    },
};

/// The route that plays `clues`, for sharing and replaying.
pub fn href(clues: &Grid) -> String {
    format!("#/sudoku/play/{}", Session::puzzle_id_of(clues))
}

pub fn daily(day: Day) -> AnyView {
    screen("Daily Sudoku", Some(day), Box::pin(fetch_daily(day)))
}

pub fn linked(clues: &str) -> AnyView {
    screen("Sudoku", None, Box::pin(fetch_linked(clues.parse().ok())))
}

async fn fetch_daily(day: Day) -> Result<Puzzle, String> {
    if day > today() {
        return Err(format!(
            "The puzzle for {day} is not out yet. Come back on the day."
        ));
    }
    jobs::run(Daily { day })
        .await
        .map_err(|error| error.to_string())
}

async fn fetch_linked(clues: Option<Grid>) -> Result<Puzzle, String> {
    let clues =
        clues.ok_or("This link is incomplete: it does not hold all 81 cells of a puzzle.")?;
    // A replay keeps the level that it was first played at.
    let level = history().peek(|history| history?.solved_at(&clues));
    if let Some((level, solution)) = level.and_then(|level| Some((level, solve(&clues).unique()?)))
    {
        return Ok(Puzzle {
            clues,
            solution,
            level,
        });
    }
    let admitted = jobs::run(Admit { clues })
        .await
        .map_err(|error| error.to_string())?;
    admitted
        .map(|imported| imported.puzzle)
        .map_err(|refusal| refusal.message)
}

type Fetch = std::pin::Pin<Box<dyn Future<Output = Result<Puzzle, String>>>>;

/// Goes straight to the board, unless that would throw a game away.
fn screen(title: &'static str, daily: Option<Day>, fetch: Fetch) -> AnyView {
    let outcome = RwSignal::new(None);
    Task::new().run(async move {
        match fetch.await {
            Ok(puzzle) if is_current(&puzzle, daily) => redirect(BOARD_HREF),
            Ok(puzzle) if !game_is(Session::is_in_progress) => accept(puzzle, daily),
            other => outcome.set(Some(other)),
        }
    });
    let content = move || match outcome.get() {
        None => view! { <Loading label="Getting the puzzle…" /> }.into_any(),
        Some(Ok(puzzle)) => preview(puzzle, daily, String::new()),
        Some(Err(message)) => view! {
            <Problem message />
            <Button look=Look::Primary label="Go to my game" href=BOARD_HREF />
        }
        .into_any(),
    };
    view! { <Page title>{live(content)}</Page> }.into_any()
}

/// A finished daily opens on its result. Any other finished puzzle starts again, as a replay.
fn is_current(puzzle: &Puzzle, daily: Option<Day>) -> bool {
    session().peek(|game| game.is_some_and(|game| game.stands_for(&puzzle.clues, daily)))
}

fn accept(puzzle: Puzzle, daily: Option<Day>) {
    start_game(puzzle, daily);
    redirect(BOARD_HREF);
}

/// The puzzle, with a button that starts it and a warning if that costs a game.
pub fn preview(puzzle: Puzzle, daily: Option<Day>, detail: String) -> AnyView {
    let busy = untrack(|| game_is(Session::is_in_progress));
    let (look, label) = if busy {
        (Look::Danger, "Replace my game")
    } else {
        (Look::Primary, "Play")
    };
    view! {
        <div class="sudoku-figure small">{board::still(Picture::of(puzzle.clues).into(), "The new puzzle")}</div>
        <div class="sudoku-caption">
            <h2>{level_title(puzzle.level)}</h2>
            <p class="muted">{format!("{} clues. {detail}", puzzle.clue_count())}</p>
            <p hidden=!busy>"You have a game in progress. Starting this one will throw it away."</p>
        </div>
        <div class="actions">
            {busy.then(|| view! { <Button label="Keep my game" on_press=|| redirect(BOARD_HREF) /> })}
            <Button look label on_press=move || accept(puzzle, daily) />
        </div>
    }
    .into_any()
}
