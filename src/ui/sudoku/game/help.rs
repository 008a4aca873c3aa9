//! How to Play, with the keys as the player has them.

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::{Game, dialogs::closing};
use crate::{
    app::sudoku::{Picture, board::Intent},
    i18n::Words,
    sudoku::{
        Cell,
        play::{Command, KeyPreset, Preferences},
    },
    ui::{
        sudoku::{board::Board, preference, sample},
        widgets::{Help, Loaded, Shortcuts, deferred},
    },
};

fn shortcuts(preferences: &Preferences) -> Vec<(String, String)> {
    let mut rows = vec![
        (t!(sudoku_keys_move), t!(sudoku_help_move)),
        (t!(sudoku_keys_extend), t!(sudoku_help_extend)),
        (t!(sudoku_keys_all), t!(sudoku_help_all)),
        (t!(sudoku_keys_digit), t!(sudoku_help_digit)),
    ];
    rows.extend(match preferences.key_preset {
        KeyPreset::Standard => vec![(t!(sudoku_keys_note), t!(sudoku_help_note))],
        KeyPreset::SudokuPad => vec![
            (t!(sudoku_keys_note), t!(sudoku_help_corner)),
            (t!(sudoku_keys_centre), t!(sudoku_help_note)),
            (t!(sudoku_keys_colour), t!(sudoku_help_colour)),
            (KeyPreset::LAYER_KEYS.join(" "), t!(sudoku_help_layers)),
            (t!(sudoku_keys_cycle), t!(sudoku_help_cycle)),
        ],
    });
    rows.push((t!(sudoku_keys_erase), t!(sudoku_erase)));
    let bound = |it: Command| Some((preferences.chord(it)?.words(), it.words()));
    rows.extend(Command::all().filter_map(bound));
    rows
}

#[component]
pub fn HowToPlay(game: Game) -> impl IntoView {
    let open = RwSignal::new(false);
    Effect::new(move || {
        let is_open = open.get();
        untrack(|| game.send(Intent::Reading(is_open)));
    });
    let close = closing(open);
    view! { <Help open>{deferred("", Box::pin(load_instructions()), close)}</Help> }
}

#[wasm_split(pages, fallible)]
fn load_instructions() -> Loaded {
    Ok(Box::new(|| view! { <Instructions /> }.into_any()))
}

#[component]
fn Instructions() -> impl IntoView {
    let example = Picture {
        selected: Cell::at(4, 4),
        peers: Cell::at(4, 4).map(Cell::peers).unwrap_or_default(),
        ..Picture::of(sample())
    };
    let texts = [
        t!(sudoku_help_goal),
        t!(sudoku_help_entry),
        t!(sudoku_help_errors),
        t!(sudoku_help_selecting),
        t!(sudoku_help_marking),
    ];
    view! {
        <div class="sudoku-figure small"><Board picture=example label=t!(sudoku_help_figure) /></div>
        {Vec::from(texts.map(|text| view! { <p>{text}</p> }))}
        <Shortcuts rows=preference(shortcuts) />
    }
}
