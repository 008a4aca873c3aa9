//! A collection's options: exporting, renaming and deleting it.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{fields::TextField, prose::Prose};
use crate::{
    app::library::collections::{CollectionList, Intent},
    chess::library::query::{ExportFormat, Origin, Summary},
    i18n::chess::translated,
    ui::{
        runner::Runner,
        widgets::{Button, Confirm, Dialog, Icon, Look},
    },
};

#[component]
pub fn ManageDialog(
    list: Runner<CollectionList>,
    open: RwSignal<bool>,
    /// The collection's id.
    chosen: RwSignal<String>,
) -> impl IntoView {
    let confirming = RwSignal::new(false);
    let summary = list.select(move |list| {
        let card = list.card(&chosen.read());
        card.map(|card| translated(card.summary.clone()))
            .unwrap_or_default()
    });
    let title = move || summary.read().title.clone();
    let delete = move || {
        open.set(false);
        list.send(Intent::Delete(chosen.get_untracked()));
    };
    view! {
        <Dialog open title>
            <Options list summary=summary.get() open confirming />
        </Dialog>
        <Confirm
            open=confirming
            title=t!(library_delete_question)
            message=move || t!(library_delete_warning, title = title())
            action=t!(library_delete)
            on_confirm=delete
        />
    }
}

#[component]
fn Options(
    list: Runner<CollectionList>,
    summary: Summary,
    open: RwSignal<bool>,
    confirming: RwSignal<bool>,
) -> impl IntoView {
    let (id, title) = (
        StoredValue::new(summary.id),
        StoredValue::new(summary.title),
    );
    let disabled = list.select(CollectionList::is_exporting);
    let export = move |format| move || list.send(Intent::Export(id.get_value(), format));
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        let (id, title) = (id.get_value(), title.get_value());
        open.set(false);
        list.send(Intent::Rename { id, title });
    };
    let origin = summary.origin;
    view! {
        <Prose blocks=summary.description />
        <Show when=move || !matches!(origin, Origin::Unreadable(_))>
            <div class="actions">
                <Button icon=Icon::DOWNLOAD label=t!(library_export_json) on_press=export(ExportFormat::Json) disabled />
                <Button icon=Icon::DOWNLOAD label=t!(library_export_pgn) on_press=export(ExportFormat::Pgn) disabled />
            </div>
        </Show>
        <Show when=move || matches!(origin, Origin::Imported(_))>
            <form class="library-rename" on:submit=rename>
                <TextField label=t!(library_name) value=title.get_value() on_input=move |text| title.set_value(text) />
                <button class="button">{t!(library_rename)}</button>
            </form>
        </Show>
        <Show when=move || origin != Origin::Bundled>
            <Button look=Look::Danger icon=Icon::TRASH label=t!(library_delete_collection) on_press=move || confirming.set(true) />
        </Show>
    }
}
