//! The part of Settings that shows what is stored.

use js_sys::Reflect;
use leptos::prelude::*;

use super::{
    catalog::{self, Kind},
    download_backup,
    reset::Reset,
    restore::RestoreButton,
};
use crate::{
    app::saves::RECOVERED_PREFIX,
    jobs::{
        self,
        backup::{Holdings, Survey},
    },
    ui::{
        platform::{Task, ask_navigator, storage},
        shell::{GAMES, warnings::download_recovered},
        widgets::{Button, Icon, Look, Problem, Section, live},
    },
};

#[derive(Clone)]
struct Report {
    holdings: Holdings,
    database_bytes: f64,
    protected: bool,
}

async fn survey() -> Result<Report, String> {
    let estimate = ask_navigator("storage.estimate", &[]).await;
    let usage = estimate.and_then(|estimate| Reflect::get(&estimate, &"usage".into()));
    Ok(Report {
        holdings: jobs::run(Survey).await.map_err(|error| error.to_string())?,
        database_bytes: usage.ok().and_then(|usage| usage.as_f64()).unwrap_or(0.0),
        protected: ask_navigator("storage.persisted", &[])
            .await
            .is_ok_and(|answer| answer.is_truthy()),
    })
}

#[component]
pub fn DataSection() -> AnyView {
    let (report, task) = (RwSignal::new(None), Task::new());
    let refresh =
        Callback::new(move |()| task.run(async move { report.set(Some(survey().await)) }));
    refresh.run(());
    let stored = move || {
        report.get().map(move |report| match report {
            Ok(report) => describe(&report, refresh),
            Err(message) => view! { <Problem message on_retry=refresh /> }.into_any(),
        })
    };
    let reset = move |game| view! { <Reset game on_done=refresh /> };
    view! {
        <Section title="Your data">
            <p class="muted">"Everything stays on this device. A backup is one file that holds it all, to keep or to take to another device."</p>
            <div class="actions">
                <Button look=Look::Primary icon=Icon::DOWNLOAD label="Download a backup" on_press=download_backup />
                <RestoreButton on_done=refresh />
            </div>
            {live(stored)}
        </Section>
        <Section title="Start again">{GAMES.iter().map(reset).collect_view()}</Section>
    }
    .into_any()
}

fn describe(report: &Report, refresh: Callback<()>) -> AnyView {
    let stored = catalog::stored(&report.holdings.collection_ids);
    let kinds: Vec<Kind> = stored.iter().map(|&(_, kind)| kind).collect();
    let local_bytes: usize = stored
        .iter()
        .filter_map(|(key, _)| Some(storage::text(key)?.len()))
        .sum();
    let kilobytes = (report.database_bytes as usize)
        .saturating_add(local_bytes)
        .div_ceil(1024);
    let protection = match report.protected {
        true => "Protected: the browser will not clear it to make room.",
        false => "Not protected: the browser may clear it to make room. Installing the app helps.",
    };
    let recovered = stored
        .into_iter()
        .filter(|(key, _)| key.starts_with(RECOVERED_PREFIX));
    view! {
        {inventory(&kinds, &report.holdings)}
        <p class="muted">{format!("{kilobytes} KB in use, with the app itself. {protection}")}</p>
        {recovered.map(|(key, _)| recovered_copy(key, refresh)).collect_view()}
    }
    .into_any()
}

fn recovered_copy(key: String, refresh: Callback<()>) -> AnyView {
    let label = format!("Damaged save: {}", &key[RECOVERED_PREFIX.len()..]);
    let key = StoredValue::new(key);
    let download = move || {
        let key = key.get_value();
        download_recovered(
            &key[RECOVERED_PREFIX.len()..],
            &storage::text(&key).unwrap_or_default(),
        );
    };
    let delete = move || {
        storage::remove(&key.get_value());
        refresh.run(());
    };
    view! {
        <div class="row recovered">
            <span>{label}</span>
            <Button look=Look::Icon icon=Icon::DOWNLOAD label="Download the original" on_press=download />
            <Button look=Look::Icon icon=Icon::TRASH label="Delete this copy" on_press=delete />
        </div>
    }
    .into_any()
}

/// A line for each game, which names what there is of it.
pub fn inventory(kinds: &[Kind], holdings: &Holdings) -> AnyView {
    let line = |(slug, name): (&str, String)| {
        let mut items: Vec<String> = Vec::new();
        for kind in kinds.iter().filter(|kind| kind.game == slug) {
            if !items.iter().any(|item| item == kind.name) {
                items.push(kind.name.into());
            }
        }
        let (count, what) = match slug {
            "sudoku" => (holdings.archived_records, "archived record"),
            "chess" => (holdings.imported_collections, "imported collection"),
            _ => (0, ""),
        };
        items.extend(
            (count > 0).then(|| format!("{count} {what}{}", if count == 1 { "" } else { "s" })),
        );
        let items = if items.is_empty() {
            "nothing yet".into()
        } else {
            items.join(", ")
        };
        view! { <div><dt>{name}</dt><dd>{items}</dd></div> }
    };
    let groups = GAMES
        .iter()
        .map(|game| (game.slug, (game.name)()))
        .chain([("", "All games".into())]);
    view! { <dl class="facts credits">{groups.map(line).collect_view()}</dl> }.into_any()
}
