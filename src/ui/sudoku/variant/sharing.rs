//! Giving a variant to a friend, or to another program.

use leptos::prelude::*;

use crate::{
    app::{daily::killer_href, sudoku::variant_opening::variant_href},
    common::daily::Day,
    i18n::Words,
    jobs::{
        self,
        sudoku_variants::{Links, WriteLinks},
    },
    platform::{Task, absolute_link},
    sudoku::variant::VariantPuzzle,
    ui::widgets::{Button, Icon, Look, copy, share, warn},
};

/// The links are made ahead, because a browser shares or copies only straight after a press.
#[component]
pub fn ShareButtons(puzzle: VariantPuzzle, daily: Option<Day>) -> impl IntoView {
    let links = RwSignal::new(None::<Links>);
    Task::new().run(async move {
        match jobs::run(WriteLinks(puzzle)).await {
            Ok(written) => links.set(Some(written)),
            Err(failure) => warn(failure.words()),
        }
    });
    let disabled = Signal::derive(move || links.read().is_none());
    let share_own = move || {
        let own = links.get_untracked().map(|it| variant_href(&it.packed));
        if let Some(href) = daily.and_then(killer_href).or(own) {
            share("", &absolute_link(&href));
        }
    };
    let export = move || {
        if let Some(links) = links.get_untracked() {
            copy(links.f_puzzles);
        }
    };
    view! {
        <Button look=Look::Quiet icon=Icon::SHARE label=t!(sudoku_share) disabled on_press=share_own />
        <Button look=Look::Quiet icon=Icon::DOWNLOAD label=t!(sudoku_copy_f_puzzles) disabled on_press=export />
    }
}
