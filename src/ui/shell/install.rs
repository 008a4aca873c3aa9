//! Installing, being ready for offline play, and updating. `web/offline.js` does the work.
//!
//! These show only on Home, so that none of them ever interrupts a game.

use leptos::prelude::*;
use web_sys::Event;

use crate::ui::{
    platform::{dispatch, listen, storage},
    widgets::{Button, Confirm, Dialog, Icon, Look, live},
};

/// Follows an attribute that `web/offline.js` keeps on the root element.
fn published(attribute: &'static str) -> RwSignal<String> {
    let read = move || {
        let root = document().document_element();
        root.and_then(|root| root.get_attribute(attribute))
            .unwrap_or_default()
    };
    let state = RwSignal::new(read());
    listen("triptych:platform", move |_: Event| state.set(read()));
    state
}

#[component]
pub fn UpdateOffer() -> AnyView {
    let update = published("data-update");
    let asking = RwSignal::new(false);
    let reload = || dispatch("triptych:update", "null");
    let reload_or_ask = move || {
        if storage::health().is_all_saved() {
            reload()
        } else {
            asking.set(true)
        }
    };
    view! {
        <div class="update-offer card" role="status" hidden=move || update.read().is_empty()>
            <p>"A new version of Triptych is ready."</p>
            <Button look=Look::Primary label="Reload" on_press=reload_or_ask />
            <Confirm
                open=asking
                title="Some progress is not saved"
                message="It is held only in memory, and reloading would lose it. Download a backup first to keep it."
                action="Reload anyway"
                on_confirm=reload
            />
        </div>
    }
    .into_any()
}

#[component]
pub fn OfflineStatus() -> AnyView {
    let (offline, install) = (published("data-offline"), published("data-install"));
    let explaining = RwSignal::new(false);
    let status = move || match offline.read().as_str() {
        "ready" => "Ready to play offline",
        "preparing" => "Getting ready for offline play…",
        "failed" => "Offline play is not set up in this browser",
        _ => "",
    };
    let press = move || match install.get_untracked().as_str() {
        "manual" => explaining.set(true),
        _ => dispatch("triptych:install", "null"),
    };
    view! {
        <p role="status">{live(status)}</p>
        <span hidden=move || install.read().is_empty()>
            <Button icon=Icon::DOWNLOAD label="Install" on_press=press />
        </span>
        <Dialog open=explaining title="Install on iPhone or iPad">
            <p>"In Safari, tap Share, then Add to Home Screen."</p>
            <p>
                "The installed app has its own storage. To bring your progress along, download a \
                backup in Settings here, and restore it there."
            </p>
        </Dialog>
    }
    .into_any()
}
