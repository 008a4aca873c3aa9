//! The chess settings, for the settings page and for the board's own menu.

use leptos::prelude::*;

use super::documents::preferences;
use crate::ui::widgets::{Switch, flag_switch};

pub fn switches() -> AnyView {
    let saved = preferences();
    let chosen =
        Signal::derive(move || saved.with_or_default(|now| now.auto_advance == Some(true)));
    let choose = move |on| saved.update_or_default(|now| now.auto_advance = Some(on));
    vec![
        auto_advance_switch(chosen, choose.into()),
        imported_switch(),
    ]
    .into_any()
}

pub fn auto_advance_switch(checked: Signal<bool>, on_change: Callback<(bool,)>) -> AnyView {
    view! { <Switch label="Auto-advance" hint="Go on to the next puzzle after a solve" checked on_change /> }
        .into_any()
}

pub fn imported_switch() -> AnyView {
    flag_switch(
        "Train on imported puzzles too",
        "In rated play and themes",
        preferences(),
        |it| &mut it.train_on_imported,
    )
}
