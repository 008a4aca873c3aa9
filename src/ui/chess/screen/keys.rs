//! The screen's shortcuts. None is a letter that a move can start with.

use leptos::prelude::*;
use shakmaty::Position;

use super::Screen;
use crate::{
    chess::play::{Action, Session, speech},
    ui::{platform::on_key, widgets::announce},
};

const MOVE_INITIALS: &str = "abcdefghknoqrBKNOQR0";

struct Shortcut {
    /// As `KeyboardEvent.key` has it.
    key: &'static str,
    effect: &'static str,
    run: fn(Screen),
}

const fn shortcut(key: &'static str, effect: &'static str, run: fn(Screen)) -> Shortcut {
    Shortcut { key, effect, run }
}

const SHORTCUTS: [Shortcut; 13] = [
    shortcut("i", "Hint", |s| s.table.act(Action::Hint)),
    shortcut("s", "Show the solution", |s| {
        s.table.act(Action::ShowSolution)
    }),
    shortcut("w", "Why not?", |s| s.table.act(Action::WhyNot)),
    shortcut("Escape", "Back to the puzzle", |s| {
        s.table.act(Action::Resume)
    }),
    shortcut("t", "Retry", |s| s.table.retry()),
    shortcut("]", "Next puzzle", |s| s.table.next()),
    shortcut("[", "Previous puzzle", |s| s.table.previous()),
    shortcut("ArrowLeft", "Step back, after a solve", |s| {
        s.table.act(Action::StepBack)
    }),
    shortcut("ArrowRight", "Step forward, after a solve", |s| {
        s.table.act(Action::StepForward)
    }),
    shortcut("v", "Flip the board", Screen::flip),
    shortcut("l", "List of puzzles", |s| s.listing.set(true)),
    shortcut("m", "Go to the move field", focus_entry),
    shortcut("p", "Read out the pieces", read_pieces),
];

pub fn listen(screen: Screen) {
    on_key(move |event| {
        // Some layouts type a bracket with AltGr, which Windows reports as Ctrl and Alt together.
        let has_command = event.meta_key() || event.ctrl_key() != event.alt_key();
        let key = event.key();
        if has_command {
            return false;
        }
        if key.len() == 1 && MOVE_INITIALS.contains(&key) {
            // The browser goes on to type the letter into the field that now has focus.
            focus_entry(screen);
            return false;
        }
        let shortcut = SHORTCUTS
            .iter()
            .find(|shortcut| shortcut.key.eq_ignore_ascii_case(&key));
        shortcut.map(|shortcut| (shortcut.run)(screen)).is_some()
    });
}

/// For the help dialog.
pub fn descriptions() -> Vec<(String, &'static str)> {
    let board = [
        ("Nf3, Enter", "Play a move: just start typing"),
        ("Arrows", "Move around the board, once Tab is on it"),
        ("Enter", "Pick up or put down a piece"),
    ];
    let name = |key: &str| match key.strip_prefix("Arrow") {
        Some(direction) => direction.into(),
        None if key.len() == 1 => key.to_ascii_uppercase(),
        None => key.into(),
    };
    let screen = SHORTCUTS
        .iter()
        .map(|shortcut| (name(shortcut.key), shortcut.effect));
    board
        .into_iter()
        .map(|(keys, effect)| (keys.into(), effect))
        .chain(screen)
        .collect()
}

fn focus_entry(screen: Screen) {
    screen.entry.get_untracked().map(|entry| entry.focus());
}

fn read_pieces(screen: Screen) {
    announce(speech::pieces(
        screen.table.read(Session::scene).position.board(),
    ));
}
