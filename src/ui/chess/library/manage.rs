//! Exporting, renaming and deleting a collection.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{Markdown, import_options::text_field, shelf};
use crate::{
    chess::library::query::{ExportFormat, Summary},
    jobs::chess_library::Change,
    ui::{
        chess::forget_progress,
        platform::{Task, download_blob},
        widgets::{Button, Confirm, Dialog, Icon, Look, notify, warn},
    },
};

#[component]
pub fn ManageDialog(
    open: RwSignal<bool>,
    collection: RwSignal<Summary>,
    on_change: Callback<()>,
) -> AnyView {
    let (changing, confirming) = (Task::new(), RwSignal::new(false));
    let id = move || collection.get_untracked().id;
    let rename = Callback::new(move |title| {
        changing.run(async move {
            let outcome = shelf::change(Change::Rename {
                collection: id(),
                title,
            })
            .await;
            open.set(false);
            conclude(outcome, "Renamed.", on_change);
        });
    });
    let delete = move || {
        let collection = id();
        open.set(false);
        changing.run(async move {
            let outcome = shelf::change(Change::Delete {
                collection: collection.clone(),
            })
            .await;
            conclude(
                outcome.map(|()| forget_progress(&collection)),
                "Deleted.",
                on_change,
            );
        });
    };
    let title = move || collection.get().title;
    let warning = move || {
        format!(
            "“{}” and your progress in it will be removed from this device.",
            title()
        )
    };
    view! {
        <Dialog open title>{contents(collection.get(), rename, confirming)}</Dialog>
        <Confirm open=confirming title="Delete this collection?" message=warning action="Delete" on_confirm=delete />
    }
    .into_any()
}

fn conclude(outcome: Result<(), String>, confirmation: &'static str, on_change: Callback<()>) {
    match outcome {
        Ok(()) => notify(confirmation),
        Err(message) => warn(message),
    }
    on_change.run(());
}

fn contents(summary: Summary, rename: Callback<String>, confirming: RwSignal<bool>) -> AnyView {
    let exporting = Task::new();
    let export = |format, label: &'static str, extension: &'static str| {
        let id = summary.id.clone();
        let on_press = move || {
            let id = id.clone();
            notify("Preparing the file…");
            exporting.run(async move {
                match shelf::export(&id, format).await {
                    Ok(file) => download_blob(&format!("{id}.{extension}"), file),
                    Err(message) => warn(message),
                }
            });
        };
        view! { <Button icon=Icon::DOWNLOAD label on_press disabled=Signal::derive(move || exporting.is_running()) /> }
    };
    let exports = vec![
        export(ExportFormat::Json, "Export JSON", "json"),
        export(ExportFormat::Pgn, "Export PGN", "pgn"),
    ];
    let title = RwSignal::new(summary.title);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        rename.run(title.get_untracked());
    };
    let changes = summary.imported.then(|| {
        view! {
            <form class="library-rename" on:submit=submit>
                {text_field("Name", "text", "", title)}
                <button class="button">"Rename"</button>
            </form>
            <Button look=Look::Danger icon=Icon::TRASH label="Delete collection" on_press=move || confirming.set(true) />
        }
    });
    view! {
        <Markdown text=summary.description />
        <div class="actions">{exports}</div>
        {changes}
    }
    .into_any()
}
