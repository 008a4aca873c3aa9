//! The screen's shortcuts. One that is a piece's letter in the player's language gets another key.

use leptos::{ev::KeyboardEvent, html, prelude::*};

use super::Screen;
use crate::{
    app::chess::play::Intent, chess::play::Action, i18n::chess::piece_letters, platform::on_key,
};

/// The key as `KeyboardEvent.key` has it, what it is for, and what it does.
type Shortcut = (&'static str, fn() -> String, fn(Screen));

const SHORTCUTS: [Shortcut; 13] = [
    ("I", || t!(chess_hint), |it| it.act(Action::Hint)),
    (
        "S",
        || t!(chess_key_solution),
        |it| it.act(Action::ShowSolution),
    ),
    ("W", || t!(chess_why_not), |it| it.act(Action::WhyNot)),
    (
        "Escape",
        || t!(chess_back_to_puzzle),
        |it| it.act(Action::Resume),
    ),
    ("T", || t!(chess_retry), |it| it.play.send(Intent::Retry)),
    ("]", || t!(chess_key_next), |it| it.play.send(Intent::Next)),
    (
        "[",
        || t!(chess_key_previous),
        |it| it.play.send(Intent::Previous),
    ),
    (
        "ArrowLeft",
        || t!(chess_key_step_back),
        |it| it.act(Action::StepBack),
    ),
    (
        "ArrowRight",
        || t!(chess_key_step_forward),
        |it| it.act(Action::StepForward),
    ),
    ("V", || t!(chess_key_flip), Screen::flip),
    ("L", || t!(chess_key_list), |it| it.listing.set(true)),
    ("M", || t!(chess_key_entry), |it| focus(it.entry)),
    (
        "P",
        || t!(chess_key_read),
        |it| it.play.send(Intent::ReadPieces),
    ),
];

/// The key, if it may be a shortcut. One that starts a move goes to the `entry` field instead.
pub fn shortcut_key(event: &KeyboardEvent, entry: NodeRef<html::Input>) -> Option<String> {
    // Some layouts type a bracket with AltGr, which Windows reports as Ctrl and Alt together.
    if event.meta_key() || event.ctrl_key() != event.alt_key() {
        return None;
    }
    let shortcut = piece_letters().shortcut(&event.key());
    if shortcut.is_none() {
        // The browser goes on to type the letter into the field that now has focus.
        focus(entry);
    }
    shortcut
}

/// The key to press for a shortcut.
pub fn name(key: &str) -> String {
    piece_letters().key_for(key)
}

pub(super) fn listen(screen: Screen) {
    on_key(move |event| {
        let Some(key) = shortcut_key(event, screen.entry) else {
            return false;
        };
        let shortcut = SHORTCUTS
            .iter()
            .find(|(it, ..)| it.eq_ignore_ascii_case(&key));
        shortcut.map(|(_, _, run)| run(screen)).is_some()
    });
}

/// For the help dialog.
pub fn descriptions() -> Vec<(String, String)> {
    let label = |key| match key {
        "Escape" => t!(chess_keys_escape),
        "ArrowLeft" => t!(chess_keys_left),
        "ArrowRight" => t!(chess_keys_right),
        _ => name(key),
    };
    let mut keys = for_moving();
    keys.extend(SHORTCUTS.map(|(key, purpose, _)| (label(key), purpose())));
    keys
}

pub fn for_moving() -> Vec<(String, String)> {
    vec![
        (t!(chess_keys_typing), t!(chess_key_type)),
        (t!(chess_keys_arrows), t!(chess_key_move_around)),
        (t!(chess_keys_enter), t!(chess_key_pick_up)),
    ]
}

pub fn focus(entry: NodeRef<html::Input>) {
    entry.get_untracked().map(|entry| entry.focus());
}
