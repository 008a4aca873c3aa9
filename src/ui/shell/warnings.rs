//! Lasting warnings about storage, above every screen.

use leptos::prelude::*;

use super::parts::download_backup;
use crate::{
    app::{
        backup::SaveName,
        saves::{Damage, Fault},
    },
    i18n::Words,
    ui::{
        saved::storage,
        widgets::{Button, Icon, Look, download},
    },
};

#[component]
pub fn Warnings() -> impl IntoView {
    let health = storage::health();
    let fault = Memo::new(move |_| match health.faults.read().first() {
        Some(Fault::Blocked) => Some(t!(warning_blocked)),
        Some(Fault::Full) => Some(t!(warning_full)),
        Some(Fault::Newer) => Some(t!(warning_newer)),
        None => (health.database_blocked.get()).then(|| t!(warning_database_blocked)),
    });
    let damage = move || health.damage.read().first().cloned();
    view! {
        {move || fault.get().map(|text| view! { <FaultWarning text /> })}
        {move || damage().map(|damage| view! { <DamageWarning damage /> })}
    }
}

#[component]
fn Banner(text: String, children: Children) -> impl IntoView {
    view! { <div class="banner" role="alert">{Icon::WARNING.view()} <p>{text}</p> {children()}</div> }
}

#[component]
fn FaultWarning(text: String) -> impl IntoView {
    view! {
        <Banner text>
            <Button look=Look::Icon icon=Icon::DOWNLOAD label=t!(warning_backup) on_press=download_backup />
        </Banner>
    }
}

#[component]
fn DamageWarning(damage: Damage) -> impl IntoView {
    let (name, cause) = (SaveName::of(&damage.key).words(), damage.cause.words());
    let text = match damage.salvaged {
        true => t!(warning_partly_damaged, name = name, cause = cause),
        false => t!(warning_damaged, name = name, cause = cause),
    };
    let download = move || download_recovered(&damage.key, &damage.text);
    let dismiss = || drop(storage::health().damage.write().drain(..1));
    view! {
        <Banner text>
            <Button look=Look::Icon icon=Icon::DOWNLOAD label=t!(warning_original) on_press=download />
            <Button look=Look::Icon icon=Icon::CLOSE label=t!(warning_dismiss) on_press=dismiss />
        </Banner>
    }
}

pub fn download_recovered(key: &str, text: &str) {
    download(&format!("recovered-{}.txt", key.replace(':', "-")), text);
}
