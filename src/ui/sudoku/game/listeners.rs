//! Tells the game of keys, and of whether the player is there.

use leptos::prelude::*;
use web_sys::Event;

use super::{Game, send_and_refocus};
use crate::{
    app::sudoku::board::Intent,
    platform::{listen, now, on_key},
    sudoku::play::{Command, Pause},
    ui::sudoku::keys,
};

pub fn follow_keys(game: Game, choosing_level: RwSignal<bool>) {
    on_key(move |event| {
        match game.peek(|it| it.intent_of_key(keys::board_action(event), &keys::chord(event))) {
            Some(Intent::Command(Command::NewGame)) => choosing_level.set(true),
            Some(intent) => send_and_refocus(game, intent),
            None => return false,
        }
        true
    });
}

/// Call it after [`follow_keys`], which has to see a pause before a key ends it.
pub fn follow_presence(game: Game) {
    let report = move || {
        if game.peek(|it| it.wants_activity(now())) {
            game.send(Intent::Activity);
        }
    };
    for name in ["click", "keydown", "mousemove", "focus"] {
        listen(name, move |_: Event| report());
    }
    // Otherwise the tap would go on, as mouse events, to write on a board that could not be seen.
    listen("touchend", move |event: Event| {
        if event.cancelable()
            && matches!(game.peek(|it| it.pause()), Some(Pause::Idle | Pause::Away))
        {
            event.prevent_default();
            report();
        }
    });
    let leave = move || game.send(Intent::Leave);
    for name in ["blur", "pagehide"] {
        listen(name, move |_: Event| leave());
    }
    listen("visibilitychange", move |_: Event| {
        if document().hidden() {
            leave()
        } else {
            report()
        }
    });
    on_cleanup(leave);
}
