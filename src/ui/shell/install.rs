//! Installing, being ready for offline play, and updating. The scripts of `web/` do the work.
//!
//! These show only on Home, so that none of them ever interrupts a game.

use leptos::prelude::*;
use web_sys::Event;

use crate::{
    platform::{dispatch, listen},
    ui::{
        saved::storage,
        widgets::{Button, Confirm, Dialog, Icon, Look},
    },
};

/// Follows an attribute that `web/publish.js` keeps on the root element.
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
pub fn UpdateOffer() -> impl IntoView {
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
            <p>{t!(update_ready)}</p>
            <Button look=Look::Primary label=t!(update_reload) on_press=reload_or_ask />
            <Confirm
                open=asking
                title=t!(update_unsaved_title)
                message=t!(update_unsaved)
                action=t!(update_reload_anyway)
                on_confirm=reload
            />
        </div>
    }
}

#[component]
pub fn OfflineStatus() -> impl IntoView {
    let (offline, install) = (published("data-offline"), published("data-install"));
    // The browser may have evicted files since the last look.
    let check = || dispatch("triptych:check-offline", "null");
    check();
    let can_retry = move || matches!(offline.read().as_str(), "interrupted" | "full");
    let explaining = RwSignal::new(false);
    let status = move || match offline.read().as_str() {
        "ready" => t!(offline_ready),
        "preparing" => t!(offline_preparing),
        "interrupted" => t!(offline_interrupted),
        "full" => t!(offline_full),
        "refused" => t!(offline_refused),
        "insecure" => t!(offline_insecure),
        _ => String::new(),
    };
    let press = move || match install.get_untracked().as_str() {
        "manual" => explaining.set(true),
        _ => dispatch("triptych:install", "null"),
    };
    view! {
        <p role="status">{status}</p>
        <span hidden=move || !can_retry()>
            <Button label=t!(offline_retry) on_press=check />
        </span>
        <span hidden=move || install.read().is_empty()>
            <Button icon=Icon::DOWNLOAD label=t!(install_action) on_press=press />
        </span>
        <Dialog open=explaining title=t!(install_apple_title)>
            <p>{t!(install_apple_steps)}</p>
            <p>{t!(install_apple_storage)}</p>
        </Dialog>
    }
}
