//! Lasting warnings about storage, above every screen.

use leptos::prelude::*;

use super::parts::download_backup;
use crate::{
    app::saves::{Damage, Fault},
    ui::{
        platform::{download, storage},
        widgets::{Button, Icon, Look, live},
    },
};

#[component]
pub fn Warnings() -> impl IntoView {
    let health = storage::health();
    let fault = Memo::new(move |_| {
        let local = health.faults.read().first().copied();
        local.or(health.database_blocked.get().then_some(Fault::Blocked))
    });
    view! {
        {live(move || fault.get().map(fault_warning))}
        {live(move || health.damage.read().first().cloned().map(damage_warning))}
    }
}

fn banner(text: String, actions: AnyView) -> AnyView {
    view! { <div class="banner" role="alert">{Icon::WARNING.view()} <p>{text}</p> {actions}</div> }
        .into_any()
}

fn fault_warning(fault: Fault) -> AnyView {
    let text = match fault {
        Fault::Blocked => "Storage is blocked, so progress lasts only until this page closes.",
        Fault::Full => {
            "Storage is full, so new progress is not being saved. Earlier saves are safe."
        }
        Fault::Newer => {
            "A save is from a newer version. It is untouched; update Triptych to use it and to save again."
        }
    };
    let action = view! { <Button look=Look::Icon icon=Icon::DOWNLOAD label="Download a backup" on_press=download_backup /> };
    banner(text.into(), action.into_any())
}

fn damage_warning(
    Damage {
        key,
        cause,
        text,
        salvaged,
    }: Damage,
) -> AnyView {
    let extent = if salvaged { "Part of your" } else { "Your" };
    let name = crate::i18n::Words::words(&crate::app::backup::SaveName::of(&key));
    let dismiss = || drop(storage::health().damage.write().drain(..1));
    banner(
        format!("{extent} saved {name} could not be read: {cause}. A copy of the original is kept."),
        view! {
            <Button look=Look::Icon icon=Icon::DOWNLOAD label="Download the original" on_press=move || download_recovered(&key, &text) />
            <Button look=Look::Icon icon=Icon::CLOSE label="Dismiss" on_press=dismiss />
        }
        .into_any(),
    )
}

pub fn download_recovered(key: &str, text: &str) {
    download(&format!("recovered-{}.txt", key.replace(':', "-")), text);
}
