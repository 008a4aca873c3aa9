//! The card at the end of a game.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::table::Table;
use crate::{
    common::{streak::Game, time::format_duration},
    sudoku::play::{History, Mark, Session},
    ui::{
        platform::now,
        sudoku::{
            counted,
            documents::{self, archive, history, session},
        },
        today::ShareDaily,
        widgets::{Button, Icon, Look, ResultCard, Stat},
    },
};

pub fn card(table: Table) -> Option<AnyView> {
    documents::record_finished_game();
    let game = session().peek(|game| game.cloned())?;
    Some(history().with_or_default(|history| card_of(table, &game, history)))
}

fn card_of(table: Table, game: &Session, history: &History) -> AnyView {
    let level = game.puzzle().level;
    let record = history.record_of(game);
    let badge = |earned: Option<bool>| if earned == Some(true) { "New best" } else { "" };
    let time_badge = badge(record.map(|record| record.fastest_time));
    let errors_badge = badge(record.map(|record| record.fewest_errors));
    let (time, errors) = (
        format_duration(game.elapsed(now())),
        game.error_count() as usize,
    );
    let bests = history
        .bests(level, &archive().peek_or_default())
        .map(|bests| {
            let (time, errors) = (
                format_duration(bests.time),
                counted(bests.errors as usize, "error"),
            );
            format!("Level {level} bests: {time}, {errors}.")
        });
    let mark = record.and_then(|record| record.mark());
    let title = match mark {
        Some(Mark::Replay) => "Solved again",
        Some(Mark::Hints) => "Solved with hints",
        Some(Mark::Check) => "Solved with Check",
        None => "Solved",
    };
    let other = match game.origin().daily {
        Some(day) => {
            let helped = record.is_some_and(|record| record.used_hints);
            let detail = format!("{time}, {}", if helped { "with hints" } else { "no hints" });
            view! { <ShareDaily game=Game::Sudoku day detail /> }.into_any()
        }
        None => {
            view! { <Button icon=Icon::CHART label="History" href="#/sudoku/history" /> }.into_any()
        }
    };
    let next = move || {
        // The card is about to go, and the keyboard's focus with it.
        if let Ok(Some(heading)) = document().query_selector(".top-bar h1") {
            drop(heading.unchecked_into::<HtmlElement>().focus());
        }
        table.deal(level);
    };
    view! {
        <ResultCard title>
            <dl class="stats sudoku-result">
                <Stat label="Time" value=time badge=time_badge />
                <Stat label="Errors" value=errors.to_string() badge=errors_badge />
            </dl>
            <p class="muted">
                {bests}
                <span class="sudoku-aside" hidden=mark.is_none()>"Replays, hints and Check set no bests."</span>
            </p>
            <div class="actions">
                <Button look=Look::Primary label="Next game" on_press=next />
                {other}
            </div>
        </ResultCard>
    }
    .into_any()
}
