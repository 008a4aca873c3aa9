//! Exporting, renaming and deleting a collection.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{catalogue::Catalogue, fields::text_field, prose::prose, shelf};
use crate::{
    chess::library::query::{ExportFormat, Summary},
    jobs::chess_library::Change,
    ui::{
        chess::forget_progress,
        platform::{Task, download_blob},
        widgets::{Button, Confirm, Dialog, Icon, Look, notify, warn},
    },
};

#[derive(Clone, Copy)]
pub struct Manager {
    catalogue: Catalogue,
    /// The collection's id.
    chosen: RwSignal<String>,
    open: RwSignal<bool>,
    confirming: RwSignal<bool>,
    changing: Task,
}

impl Manager {
    pub fn new(catalogue: Catalogue) -> Self {
        Self {
            catalogue,
            chosen: RwSignal::default(),
            open: RwSignal::default(),
            confirming: RwSignal::default(),
            changing: Task::new(),
        }
    }

    pub fn open(self, id: &str) {
        self.chosen.set(id.into());
        self.open.set(true);
    }

    pub fn dialogs(self) -> AnyView {
        let title = move || self.summary().title;
        let warning = move || {
            format!(
                "“{}” and your progress in it will be removed from this device.",
                title()
            )
        };
        let delete = move || {
            let collection = self.chosen.get_untracked();
            self.apply(Change::Delete { collection });
        };
        view! {
            <Dialog open=self.open title>{self.contents()}</Dialog>
            <Confirm open=self.confirming title="Delete this collection?" message=warning action="Delete" on_confirm=delete />
        }
        .into_any()
    }

    /// Reactive.
    fn summary(self) -> Summary {
        self.catalogue.find(&self.chosen.get()).unwrap_or_default()
    }

    fn apply(self, change: Change) {
        let deleted = match &change {
            Change::Delete { collection } => Some(collection.clone()),
            Change::Rename { .. } => None,
        };
        self.open.set(false);
        self.changing.run(async move {
            match (shelf::change(change).await, deleted) {
                (Err(message), _) => warn(message),
                (Ok(()), None) => notify("Renamed."),
                (Ok(()), Some(collection)) => {
                    forget_progress(&collection);
                    notify("Deleted.");
                }
            }
            self.catalogue.reload();
        });
    }

    fn contents(self) -> AnyView {
        let (summary, exporting) = (self.summary(), Task::new());
        let exports = vec![
            self.export_button(exporting, ExportFormat::Json),
            self.export_button(exporting, ExportFormat::Pgn),
        ];
        let title = RwSignal::new(summary.title);
        let rename = move |event: SubmitEvent| {
            event.prevent_default();
            self.apply(Change::Rename {
                collection: self.chosen.get_untracked(),
                title: title.get_untracked(),
            });
        };
        let changes = summary.imported.then(|| {
            view! {
                <form class="library-rename" on:submit=rename>
                    {text_field("Name", "text", "", title)}
                    <button class="button">"Rename"</button>
                </form>
                <Button look=Look::Danger icon=Icon::TRASH label="Delete collection" on_press=move || self.confirming.set(true) />
            }
            .into_any()
        });
        view! {
            {prose(&summary.description)}
            <div class="actions">{exports}</div>
            {changes}
        }
        .into_any()
    }

    fn export_button(self, exporting: Task, format: ExportFormat) -> AnyView {
        let (label, extension) = match format {
            ExportFormat::Json => ("Export JSON", "json"),
            ExportFormat::Pgn => ("Export PGN", "pgn"),
        };
        let on_press = move || {
            let id = self.chosen.get_untracked();
            notify("Preparing the file…");
            exporting.run(async move {
                match shelf::export(&id, format).await {
                    Ok(file) => _ = download_blob(&format!("{id}.{extension}"), file),
                    Err(message) => warn(message),
                }
            });
        };
        let disabled = Signal::derive(move || exporting.is_running());
        view! { <Button icon=Icon::DOWNLOAD label on_press disabled /> }.into_any()
    }
}
