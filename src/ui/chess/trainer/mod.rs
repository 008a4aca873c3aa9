//! The trainer's own pages, and the ways in to its modes.

mod chart;
mod dashboard;
mod themes;

pub use dashboard::dashboard;
use leptos::prelude::*;
pub use themes::{score_in_words, themes_page};

use super::{
    documents::trainer,
    library::parts::{element, text_element},
};
use crate::{
    common::streak::{Game, Stage},
    ui::{
        platform::{now, today},
        today::stage,
        widgets::{Icon, live},
    },
};

const TARGET: Icon =
    Icon("M12 3.5a8.5 8.5 0 1 0 0 17a8.5 8.5 0 1 0 0-17M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8M12 12v.1");

/// Reactive.
pub fn due_count() -> usize {
    trainer().with_or_default(|record| record.due_count(now().wall))
}

fn rated_note() -> String {
    trainer().with_or_default(
        |record| match record.tries().iter().any(|first| first.rated) {
            true => format!("Your rating is {}", record.rating()),
            false => "Puzzles picked for your level".into(),
        },
    )
}

fn daily_note() -> String {
    match stage(Game::Chess, today()) {
        Some(Stage::Won) => "Solved today",
        _ => "One puzzle a day",
    }
    .into()
}

fn review_note() -> String {
    match due_count() {
        0 => "Nothing is due".into(),
        count => format!("{count} due now"),
    }
}

fn link(route: &'static str, icon: Icon, name: &'static str, note: fn() -> String) -> AnyView {
    let note = element("small", vec![live(move || note().into_any())]);
    view! { <a href=format!("#/chess/{route}")>{icon.view()}{text_element("strong", name)}{note}</a> }.into_any()
}

#[component]
pub fn TrainerLinks() -> AnyView {
    let links = vec![
        link("rated", Icon::STAR, "Rated", rated_note),
        link("daily", Icon::CALENDAR, "Daily", daily_note),
        link("review", Icon::RETRY, "Review", review_note),
        link("themes", TARGET, "Themes", || "Practise one motif".into()),
        link("dashboard", Icon::CHART, "Dashboard", || {
            "See your progress".into()
        }),
    ];
    view! { <nav class="chess-modes" aria-label="Trainer">{links}</nav> }.into_any()
}
