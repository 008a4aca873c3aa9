//! Lasting warnings about storage, above every screen.

use leptos::prelude::*;
use web_sys::{Event, PointerEvent};

use super::parts::download_backup;
use crate::{
    app::{
        backup::SaveName,
        saves::{Damage, Fault},
    },
    i18n::Words,
    platform::{Task, listen},
    ui::{
        saved::storage,
        widgets::{Button, Icon, Look, download},
    },
};

/// Long enough for a tap to have become a click.
const AFTER_LIFT_MILLIS: u32 = 100;

/// A banner moves the screen beneath it, so none comes or goes while a pointer is down.
#[component]
pub fn Warnings() -> impl IntoView {
    let health = storage::health();
    let is_pressed = follow_presses();
    let shown = Memo::new(move |before: Option<&(Option<String>, Option<Damage>)>| {
        if let Some(before) = before.filter(|_| is_pressed.get()) {
            return before.clone();
        }
        is_pressed.track();
        let fault = match health.faults.read().first() {
            Some(Fault::Blocked) => Some(t!(warning_blocked)),
            Some(Fault::Full) => Some(t!(warning_full)),
            Some(Fault::Newer) => Some(t!(warning_newer)),
            None => (health.database_blocked.get()).then(|| t!(warning_database_blocked)),
        };
        (fault, health.damage.read().first().cloned())
    });
    move || {
        let (fault, damage) = shown.get();
        view! {
            {fault.map(|text| view! { <FaultWarning text /> })}
            {damage.map(|damage| view! { <DamageWarning damage /> })}
        }
    }
}

/// Whether a finger, a pen or the main mouse button is down.
fn follow_presses() -> RwSignal<bool> {
    let (is_pressed, release) = (RwSignal::new(false), Task::new());
    let pointers = StoredValue::new(Vec::new());
    listen("pointerdown", move |event: PointerEvent| {
        if event.button() == 0 {
            pointers.write_value().push(event.pointer_id());
            is_pressed.set(true);
        }
    });
    let settle = move || {
        release.after(AFTER_LIFT_MILLIS, move || {
            is_pressed.set(!pointers.read_value().is_empty());
        });
    };
    for name in ["pointerup", "pointercancel"] {
        listen(name, move |event: PointerEvent| {
            (pointers.write_value()).retain(|&pointer| pointer != event.pointer_id());
            settle();
        });
    }
    // A pointer that lifts over another window is never heard of again.
    listen("blur", move |_: Event| {
        pointers.write_value().clear();
        settle();
    });
    is_pressed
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
