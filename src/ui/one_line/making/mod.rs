//! The editor, My levels, and levels that arrive in a link.

mod bench;
mod controls;
mod editor;
mod field;
mod import;
mod keys;
mod menu;
mod my_levels;
mod overlay;
mod playing;
mod ratings;
mod sharing;
mod surface;

use std::cell::Cell;

use leptos::prelude::*;

use super::{EDITOR, LEVELS};
use crate::{
    one_line::{
        Level,
        making::{Draft, LevelKey, Shelf},
    },
    ui::platform::{Saved, navigate, now},
};

const PLAY_TEST: &str = "#/one-line/editor/play";
pub(super) const MY_LEVELS: &str = "#/one-line/mine";
const SHARED: &str = "#/one-line/shared";

/// The screen for the segments after `#/one-line`, if it is one of these.
pub fn screen(path: &[&str]) -> Option<AnyView> {
    Some(match path {
        ["editor"] => editor::screen(),
        ["editor", "play"] => playing::play_test(),
        ["mine"] => my_levels::screen(),
        ["mine", key] => playing::saved_level(LevelKey(key.parse().ok()?)),
        ["shared", code @ ..] => playing::shared_level(code.concat()),
        _ => return None,
    })
}

thread_local! {
    /// A draft on its way to the editor's screen, whose code a play screen does not load.
    static HANDED_OVER: Cell<Option<Draft>> = const { Cell::new(None) };
}

/// Opens the editor on a copy of `level`.
pub fn edit_copy(level: &Level) {
    HANDED_OVER.set(Some(Draft::copy_of(level, now().wall)));
    navigate(EDITOR);
}

fn shelf() -> Saved<Shelf> {
    Saved::open(Shelf::KEY)
}
