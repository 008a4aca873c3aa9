//! Tells the session whether the player is there.

use leptos::prelude::*;
use web_sys::Event;

use super::table::{Table, apply};
use crate::{
    sudoku::play::{Action, Pause, Session},
    ui::{
        platform::{every, listen, now},
        sudoku::documents::{game_is, session},
    },
};

/// Each action is saved, so a moving mouse reports only this often.
const STIR_MILLIS: u64 = 1000;
const IDLE_CHECK_MILLIS: u32 = 500;
/// The most playing time that a crash can cost.
const BANK_MILLIS: u32 = 10_000;

/// Call it after the screen's key handler, which has to see a pause before a key ends it.
pub fn follow(table: Table) {
    let stir = move || {
        let quiet = now().monotonic.saturating_sub(table.last_input.get_value()) >= STIR_MILLIS;
        if game_is(Session::takes_input) && (quiet || !game_is(Session::is_timing)) {
            table.act(Action::Stir);
        }
    };
    for name in ["click", "keydown", "mousemove", "focus"] {
        listen(name, move |_: Event| stir());
    }
    // Otherwise the tap would go on, as mouse events, to write on a board that could not be seen.
    listen("touchend", move |event: Event| {
        if event.cancelable()
            && game_is(|game| matches!(game.pause(), Some(Pause::Idle | Pause::Away)))
        {
            event.prevent_default();
            stir();
        }
    });
    for name in ["blur", "pagehide"] {
        listen(name, |_: Event| leave());
    }
    listen("visibilitychange", move |_: Event| {
        if document().hidden() { leave() } else { stir() }
    });
    every(IDLE_CHECK_MILLIS, || wait_if(|game| game.has_idled(now())));
    every(BANK_MILLIS, || wait_if(Session::is_timing));
    if !document().hidden() && game_is(|game| !game.is_completed()) {
        table.act(Action::Open);
    }
    on_cleanup(leave);
}

fn wait_if(due: fn(&Session) -> bool) {
    if session().peek(|game| game.is_some_and(due)) {
        apply(Action::Wait);
    }
}

fn leave() {
    if session().peek(|game| game.is_some_and(Session::is_timing)) {
        apply(Action::Pause(Pause::Away));
    }
}
