//! A board to type clues into.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::{
    app::{
        sudoku::Picture,
        sudoku_import::{Intent, Key, SudokuImport, Typing},
    },
    platform::on_key,
    sudoku::play::Action,
    ui::{
        runner::Runner,
        sudoku::{
            board::{self, Board, Touch},
            keys,
            pad::Pad,
        },
        widgets::{Button, Look},
    },
};

#[component]
pub fn TypedClues(import: Runner<SudokuImport>) -> impl IntoView {
    let press = move |key| import.send(Intent::Type(key));
    on_key(move |event| {
        let Some(key) = key_of(event) else {
            return false;
        };
        press(key);
        board::focus(import.peek(|import| import.typing().cursor));
        true
    });
    let picture = import.select(|import| {
        let Typing { clues, cursor } = import.typing();
        Picture {
            errors: clues.conflicts(),
            selected: Some(cursor),
            peers: cursor.peers(),
            ..Picture::of(clues)
        }
    });
    let on_touch =
        Callback::new(move |(Touch::Focus(cell) | Touch::Press(cell))| press(Key::Select(cell)));
    view! {
        <div class="sudoku-typing">
            <div class="sudoku-figure">
                <Board picture label=t!(sudoku_import_typed_board) on_touch />
            </div>
            <Pad on_press=Callback::new(move |digit| press(Key::Put(digit))) />
            <div class="actions">
                <Button label=t!(sudoku_import_clear) on_press=move || press(Key::Clear) />
                <Button
                    look=Look::Primary
                    label=t!(sudoku_import_use_typed)
                    on_press=move || import.send(Intent::UseTyped)
                />
            </div>
            <p class="muted">{t!(sudoku_import_typing_help)}</p>
        </div>
    }
}

fn key_of(event: &KeyboardEvent) -> Option<Key> {
    Some(match (keys::board_action(event), event.key().as_str()) {
        (_, "Backspace") => Key::Backspace,
        (Some(Action::Enter(digit) | Action::Note(digit)), _) => Key::Put(Some(digit)),
        (Some(Action::Erase), _) | (_, ".") => Key::Put(None),
        (Some(Action::Move { rows, columns }), _) if !is_on_a_radio_button() => {
            Key::Move { rows, columns }
        }
        _ => return None,
    })
}

/// There the arrows belong to the choice of how to import.
fn is_on_a_radio_button() -> bool {
    let focused = document().active_element();
    focused.is_some_and(|focused| focused.tag_name() == "INPUT")
}
