//! The part of Settings that shows what is stored.

use js_sys::Reflect;
use leptos::prelude::*;

use super::{
    download::{download_backup, is_downloading},
    inventory::Inventory,
    reset::ResetButton,
    restore::{RestoreButton, RestoreReport},
    survey,
};
use crate::{
    app::{
        backup::{Arrival, inventory, reminder::BackupNotes},
        daily::Game,
        saves::{RECOVERED_PREFIX, Saves},
    },
    i18n::{Words, date},
    platform::{Task, ask_navigator},
    ui::{
        saved::{Saved, storage, with_saves},
        shell::warnings::download_recovered,
        widgets::{Button, Icon, Look, Problem, Section},
    },
};

#[derive(Clone, PartialEq)]
struct Report {
    items: Vec<Arrival>,
    /// Why the database is not counted.
    problem: Option<String>,
    bytes: u64,
    is_protected: bool,
    recovered_keys: Vec<String>,
}

async fn report() -> Report {
    let estimate = ask_navigator("storage.estimate", &[]).await;
    let usage = estimate.and_then(|estimate| Reflect::get(&estimate, &"usage".into()));
    let usage = usage.ok().and_then(|usage| usage.as_f64()).unwrap_or(0.0);
    let persisted = ask_navigator("storage.persisted", &[]).await;
    let survey = survey().await;
    let (items, local_bytes) = with_saves(|saves| inventory(saves, &survey));
    let mut recovered_keys = with_saves(Saves::keys);
    recovered_keys.retain(|key| key.starts_with(RECOVERED_PREFIX));
    Report {
        items,
        problem: (survey.holdings.err()).map(|it| t!(data_not_counted, cause = it.words())),
        bytes: (usage as u64).saturating_add(local_bytes as u64),
        is_protected: persisted.is_ok_and(|answer| answer.is_truthy()),
        recovered_keys,
    }
}

#[component]
pub fn DataSection() -> impl IntoView {
    let (latest, task) = (RwSignal::new(None), Task::new());
    let refresh =
        Callback::new(move |()| task.run(async move { latest.set(Some(report().await)) }));
    Effect::new(move || {
        storage::outside_changes();
        untrack(|| refresh.run(()));
    });
    let latest = Memo::new(move |_| latest.get());
    let notes = Saved::<BackupNotes>::open(BackupNotes::KEY);
    let last_backup = move || match notes.with_or_default(|it| it.last_backup) {
        _ if is_downloading() => t!(backup_working),
        Some(time) => t!(backup_last, date = date(time)),
        None => t!(backup_never),
    };
    view! {
        <Section title=t!(data_title)>
            <p class="muted">{t!(data_introduction)}</p>
            <div class="actions">
                <Button look=Look::Primary icon=Icon::DOWNLOAD label=t!(backup_download) on_press=download_backup />
                <RestoreButton />
            </div>
            <p role="status">{last_backup}</p>
            <RestoreReport />
            {move || latest.get().map(|report| view! { <Stored report refresh /> })}
        </Section>
        <Section title=t!(reset_section)>
            {Game::ALL.map(|game| view! { <ResetButton game /> })}
        </Section>
    }
}

#[component]
fn Stored(report: Report, refresh: Callback<()>) -> impl IntoView {
    let protection = match report.is_protected {
        true => t!(data_protected),
        false => t!(data_not_protected),
    };
    view! {
        <h3>{t!(data_here)}</h3>
        <Inventory items=report.items if_empty=t!(data_nothing) />
        {report.problem.map(|message| view! { <Problem message on_retry=refresh /> })}
        <p class="muted">{t!(data_in_use, kilobytes = report.bytes.div_ceil(1024))} " " {protection}</p>
        {report.recovered_keys.into_iter().map(|key| view! { <RecoveredCopy key /> }).collect_view()}
    }
}

#[component]
fn RecoveredCopy(key: String) -> impl IntoView {
    let name = key[RECOVERED_PREFIX.len()..].to_owned();
    let label = t!(data_damaged_copy, key = &name);
    let text = with_saves(|saves| saves.text(&key)).unwrap_or_default();
    let delete = move || storage::change_from_outside(|saves| saves.remove(&key));
    view! {
        <div class="row recovered">
            <span>{label}</span>
            <Button look=Look::Icon icon=Icon::DOWNLOAD label=t!(data_download_copy) on_press=move || download_recovered(&name, &text) />
            <Button look=Look::Icon icon=Icon::TRASH label=t!(data_delete_copy) on_press=delete />
        </div>
    }
}
