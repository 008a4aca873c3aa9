//! The page that lists every collection with its progress.

use leptos::{ev::DragEvent, prelude::*};
use web_sys::{Event, File};

use super::{Markdown, import_dialog::ImportDialog, manage::ManageDialog, shelf};
use crate::{
    chess::library::{query::Summary, report::grouped},
    ui::{
        chess::{TrainerLinks, solved_count},
        platform::{Task, listen},
        widgets::{Button, Icon, Loading, Look, Meter, Page, Problem},
    },
};

#[component]
pub fn LibraryPage() -> AnyView {
    let collections = RwSignal::new(None);
    let loading = Task::new();
    let reload = Callback::new(move |()| {
        loading.run(async move { collections.set(Some(shelf::collections().await)) });
    });
    reload.run(());

    let (importing, dropped) = (RwSignal::new(false), RwSignal::new_local(None));
    on_dropped_file(move |file| {
        dropped.set(Some(file));
        importing.set(true);
    });
    let (managing, chosen) = (RwSignal::new(false), RwSignal::new(Summary::default()));
    let manage = Callback::new(move |summary| {
        chosen.set(summary);
        managing.set(true);
    });

    let shelves = move || match collections.get() {
        None => view! { <Loading label="Opening the library…" /> }.into_any(),
        Some(Err(message)) => view! { <Problem message on_retry=reload /> }.into_any(),
        Some(Ok(all)) => {
            let (imported, bundled) = all.into_iter().partition(|summary| summary.imported);
            vec![
                section("Your imports", imported, manage),
                section("Collections", bundled, manage),
            ]
            .into_any()
        }
    };
    let import = move || view! { <Button icon=Icon::UPLOAD label="Import" look=Look::Quiet on_press=move || importing.set(true) /> };
    view! {
        <Page title="Chess Puzzles" wide=true actions=import>
            <TrainerLinks />
            {shelves}
            <p class="muted library-invitation">
                "Have puzzles of your own? Import a PGN, EPD or JSON file, or the Lichess puzzle database. It stays on this device."
            </p>
            <ImportDialog open=importing dropped on_change=reload />
            <ManageDialog open=managing collection=chosen on_change=reload />
        </Page>
    }
    .into_any()
}

/// Takes a file dropped anywhere on the page, which the browser would otherwise navigate to.
fn on_dropped_file(take: impl Fn(File) + 'static) {
    listen("dragover", |event: Event| event.prevent_default());
    listen("drop", move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            take(file);
        }
    });
}

fn section(title: &'static str, collections: Vec<Summary>, manage: Callback<Summary>) -> AnyView {
    if collections.is_empty() {
        return ().into_any();
    }
    let cards: Vec<AnyView> = collections
        .into_iter()
        .map(|summary| card(summary, manage))
        .collect();
    view! { <section class="section"><h2>{title}</h2><ul class="library-cards">{cards}</ul></section> }.into_any()
}

fn card(summary: Summary, manage: Callback<Summary>) -> AnyView {
    let Summary {
        id,
        title,
        description,
        count,
        ..
    } = summary.clone();
    let solved = (solved_count(&id) as u32).min(count);
    let tally = format!("{} of {} solved", grouped(solved), grouped(count));
    let options = format!("Options for {title}");
    view! {
        <li class="card library-card">
            <h3><a href=format!("#/chess/{id}")>{title}</a></h3>
            <Button look=Look::Icon icon=Icon::MORE label=options on_press=move || manage.run(summary.clone()) />
            <Markdown text=description />
            <small class="row">{(solved > 0 && solved == count).then(|| Icon::CHECK.view())} {tally}</small>
            <Meter label="Solved" fraction=f64::from(solved) / f64::from(count.max(1)) />
        </li>
    }
    .into_any()
}
