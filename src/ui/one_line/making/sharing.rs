//! Passing one level on, as a link or as a file.

use leptos::prelude::*;

use super::SHARED;
use crate::{
    jobs::{self, one_line_sharing::PackLink},
    one_line::{Level, making::file_name},
    ui::{
        platform::{Task, absolute_link, download, share},
        widgets::{Button, Icon, warn, watch},
    },
};

/// Share link and Export. The link is packed ahead, since a share sheet must open within the tap.
pub fn share_buttons(level: Signal<Option<Level>>) -> AnyView {
    let level = Memo::new(move |_| level.get());
    let link = RwSignal::new(String::new());
    let is_wanted = StoredValue::new(false);
    let send = move || {
        let link = link.get_untracked();
        is_wanted.set_value(link.is_empty());
        if !link.is_empty() {
            share("", &link);
        }
    };
    let packing = Task::new();
    watch(move || {
        link.set(String::new());
        let Some(level) = level.get() else {
            return packing.cancel();
        };
        packing.run(async move {
            match jobs::run(PackLink(level)).await {
                Ok(code) => link.set(absolute_link(&format!("{SHARED}/{code}"))),
                Err(error) => {
                    is_wanted.set_value(false);
                    warn(error.to_string());
                }
            }
            if is_wanted.get_value() {
                send();
            }
        });
    });
    let export = move || {
        if let Some(level) = level.get_untracked() {
            download(&file_name(&level.name), &format!("{}\n", level.to_json()));
        }
    };
    let disabled = Signal::derive(move || level.read().is_none());
    view! {
        <Button icon=Icon::SHARE label="Share link" disabled on_press=send />
        <Button icon=Icon::DOWNLOAD label="Export" disabled on_press=export />
    }
    .into_any()
}
