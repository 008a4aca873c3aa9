//! Tells the game of keys and of whether the player is there, and looks after the keyboard's focus.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use super::{Game, send_and_refocus};
use crate::{
    app::sudoku::board::Intent,
    platform::{Task, listen, now, on_key},
    sudoku::play::{Command, Pause},
    ui::{
        sudoku::{board, keys},
        widgets::focus_heading,
    },
};

pub fn follow_keys(game: Game, choosing_level: RwSignal<bool>) {
    on_key(move |event| {
        let chord = keys::chord(event, game.peek(|it| it.preferences().key_preset));
        if chord.key() == "Space" && is_on_a_button_of_its_own(event) {
            return false;
        }
        match game.peek(|it| it.intent_of_key(keys::plain_action(event), &chord)) {
            Some(Intent::Command(Command::NewGame)) => choosing_level.set(true),
            Some(intent) => send_and_refocus(game, intent),
            None => return false,
        }
        true
    });
    for name in ["keydown", "keyup"] {
        listen(name, move |event: KeyboardEvent| {
            let (shift, ctrl) = (event.shift_key(), event.ctrl_key() || event.meta_key());
            if let Some(intent) = game.peek(|it| it.intent_of_modifiers(shift, ctrl)) {
                game.send(intent);
            }
        });
    }
}

/// There Space presses the button. A tool keeps the focus after a click, so Space is free on those.
fn is_on_a_button_of_its_own(event: &KeyboardEvent) -> bool {
    let target = event.target().and_then(|it| it.dyn_into::<Element>().ok());
    target.is_some_and(|it| it.matches("button:not(.sudoku-controls *)") == Ok(true))
}

/// When a hint, a check or a pause goes, so may the button that had the focus. The focus then goes to
/// the selected cell or, with none, back to where it was.
pub fn keep_focus(game: Game) {
    let is_covered = game.select(|it| it.panel().is_some() || it.pause() == Some(Pause::Manual));
    let (refocusing, mut opener) = (Task::new(), None);
    Effect::new(move |was_covered: Option<bool>| {
        let is_covered = is_covered.get();
        if is_covered {
            opener = document()
                .active_element()
                .filter(|it| it.tag_name() == "BUTTON");
        } else if was_covered == Some(true) {
            let opener = opener.take();
            refocusing.after(0, move || restore_focus(game, opener));
        }
        is_covered
    });
}

fn restore_focus(game: Game, opener: Option<Element>) {
    if document()
        .active_element()
        .is_none_or(|it| it.tag_name() == "BODY")
    {
        match (game.peek(|it| it.game()?.selected()), opener) {
            (Some(cell), _) => board::focus(cell),
            (None, Some(opener)) => drop(opener.unchecked_into::<HtmlElement>().focus()),
            (None, None) => {}
        }
        focus_heading();
    }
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
