//! Playing a move by typing it.

use leptos::{
    ev::{KeyboardEvent, SubmitEvent},
    prelude::*,
};

use super::Screen;
use crate::{
    chess::{
        notation,
        play::{Action, Session},
    },
    ui::widgets::notify,
};

pub fn move_entry(screen: Screen) -> AnyView {
    let Screen { table, entry, .. } = screen;
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(input) = entry
            .get_untracked()
            .filter(|input| !input.value().trim().is_empty())
        else {
            return;
        };
        let scene = || untrack(|| table.read(Session::scene));
        if scene().astray {
            table.act(Action::Resume);
        }
        let (text, scene) = (input.value(), scene());
        if scene.legal.is_empty() {
            return notify("It is not your move.");
        }
        match notation::parse_move(&scene.position, &text) {
            Ok(m) => {
                input.set_value("");
                table.act(Action::Play(m));
            }
            Err(error) => {
                input.select();
                notify(format!("“{}” {error}.", text.trim()));
            }
        }
    };
    let leave_on_escape = move |event: KeyboardEvent| {
        if let Some(input) = entry.get_untracked().filter(|_| event.key() == "Escape") {
            input.set_value("");
            drop(input.blur());
        }
    };
    view! {
        <form class="chess-entry" on:submit=submit>
            <input
                type="text"
                aria-label="Type a move"
                placeholder="Type a move, such as Nf3"
                maxlength="24"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                node_ref=entry
                on:keydown=leave_on_escape
            />
        </form>
    }
    .into_any()
}
