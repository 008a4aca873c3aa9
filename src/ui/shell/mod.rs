//! The frame around the games: routing, Home, settings and app-wide warnings.

mod about;
mod data;
mod home;
mod install;
mod language;
mod packs;
mod parts;
mod progress;
mod router;
mod settings_page;
mod warnings;

use leptos::prelude::*;

use super::{
    game::Game,
    saved::{follow_theme, storage},
    widgets::{Notices, guard_double_taps},
};
use crate::platform::dispatch;

/// The games, in the order in which Home shows them.
const GAMES: &[Game] = &[
    super::sudoku::GAME,
    super::chess::GAME,
    super::one_line::GAME,
];

/// Mounts the app in place of the frame that `index.html` painted.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        dispatch("triptych:crash", "null");
    }));
    leptos::mount::mount_to_body(|| {
        storage::watch();
        follow_theme();
        let changes = language::follow();
        guard_double_taps();
        parts::prefetch();
        view! {
            <div class="app">
                {move || { changes.track(); view! { <warnings::Warnings /> } }}
                <router::Router language_changes=changes />
                <Notices />
            </div>
        }
    });
    dispatch("triptych:ready", "null");
}
