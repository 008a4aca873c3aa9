//! Passing one level on, as a link or as a file.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    app::one_line::routes,
    one_line::{
        Level,
        level::{file_name, write_level},
    },
    platform::absolute_link,
    ui::widgets::{Button, Icon, download, share},
};

#[component]
pub fn ShareButtons(level: Memo<Option<Arc<Level>>>) -> impl IntoView {
    let send = move || {
        if let Some(level) = level.get_untracked() {
            share("", &absolute_link(&routes::shared(&level)));
        }
    };
    let export = move || {
        if let Some(level) = level.get_untracked() {
            download(&file_name(&level.name), &(write_level(&level) + "\n"));
        }
    };
    let disabled = Signal::derive(move || level.read().is_none());
    view! {
        <div class="actions">
            <Button icon=Icon::SHARE label=t!(line_share_link) disabled on_press=send />
            <Button icon=Icon::DOWNLOAD label=t!(line_export) disabled on_press=export />
        </div>
    }
}
