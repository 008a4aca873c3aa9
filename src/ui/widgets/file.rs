//! Choosing a file, or dropping one.

use leptos::{ev::DragEvent, prelude::*};
use web_sys::{File, FileList, HtmlInputElement};

use super::{Icon, warn};
use crate::platform::{on_launch, transfer::joined};

/// Any file can be chosen: readers tell the format from the content, never from the name.
#[component]
pub fn FileDrop(
    #[prop(into)] label: String,
    /// The formats that are understood.
    #[prop(into)]
    hint: String,
    #[prop(into)] on_file: Callback<(File,)>,
    /// Takes several files at once, and gives them as one.
    #[prop(optional)]
    multiple: bool,
) -> impl IntoView {
    let hovering = RwSignal::new(false);
    let take = move |files: Option<FileList>| {
        if let Some(file) = files.and_then(|it| if multiple { joined(&it) } else { it.get(0) }) {
            on_file.run((file,));
        }
    };
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        take(input.files());
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    let hover = move |event: DragEvent| {
        event.prevent_default();
        hovering.set(true);
    };
    let dropped = move |event: DragEvent| {
        event.prevent_default();
        event.stop_propagation();
        hovering.set(false);
        take(event.data_transfer().and_then(|data| data.files()));
    };
    view! {
        <label class="file-drop" class:hovering=move || hovering.get() on:dragover=hover on:dragleave=move |_| hovering.set(false) on:drop=dropped>
            {Icon::UPLOAD.view()}
            <strong>{label}</strong>
            <small>{hint}</small>
            <input type="file" multiple=multiple on:change=chosen />
        </label>
    }
}

/// Takes the file that the system opened the app for, if it did.
pub fn on_opened_file(take: impl Fn(File) + Send + Sync + 'static) {
    on_launch(move |file| match file {
        Some(file) => take(file),
        None => warn(t!(opened_file_unreadable)),
    });
}
