//! The player's language: following their choice, and making it in Settings.

use std::cell::Cell;

use leptos::{html, prelude::*};
use web_sys::Event;

use crate::{
    i18n::language,
    platform::{Task, listen},
    ui::{
        saved::settings,
        widgets::{focus_soon, warn},
    },
};

thread_local! {
    /// A change rebuilds the screen, and the keyboard should stay on the field that made it.
    static WAS_JUST_CHOSEN: Cell<bool> = const { Cell::new(false) };
}

fn chosen() -> Option<String> {
    settings().with_or_default(|now| now.language.clone())
}

/// Warns if it fails.
async fn download(code: Option<&str>) -> bool {
    let is_here = language::download(code).await.is_ok();
    if !is_here {
        warn(t!(language_not_downloaded, language = language::name(code)));
    }
    is_here
}

/// Keeps the page in the language of the settings, whichever tab changes them, or else in the
/// browser's. It counts the changes, at each of which whatever has words must be built again.
pub fn follow() -> ReadSignal<u32> {
    let (changes, set_changes) = signal(0);
    let (wanted, task) = (Memo::new(|_| chosen()), Task::new());
    let catch_up = move || {
        let code = wanted.get();
        task.run(async move {
            if download(code.as_deref()).await && language::apply(code.as_deref()) {
                *set_changes.write() += 1;
            } else {
                WAS_JUST_CHOSEN.set(false);
            }
        });
    };
    Effect::new(catch_up);
    for name in ["languagechange", "online"] {
        listen(name, move |_: Event| catch_up());
    }
    changes
}

/// A choice is saved only once its language has arrived.
#[component]
pub fn LanguageField() -> impl IntoView {
    let (select, task) = (NodeRef::<html::Select>::new(), Task::new());
    if WAS_JUST_CHOSEN.take() {
        focus_soon(move || select.get().map(Into::into));
    }
    let awaited = RwSignal::new(None::<String>);
    let choose = move |event| {
        let value = event_target_value(&event);
        awaited.set(Some(value.clone()));
        let code = Some(value).filter(|code| !code.is_empty());
        task.run(async move {
            if download(code.as_deref()).await {
                WAS_JUST_CHOSEN.set(untrack(chosen) != code);
                settings().update_or_default(|now| now.language = code);
            }
            awaited.set(None);
        });
    };
    let shown = move || {
        let known = chosen().filter(|code| language::codes().contains(code));
        awaited.get().or(known).unwrap_or_default()
    };
    let mut languages = Vec::from_iter(
        language::codes()
            .into_iter()
            .map(|code| (language::name(Some(&code)), code)),
    );
    languages.sort();
    let option = |(name, code): (String, String)| view! { <option value=code.clone() lang=code.clone()>{name}</option> };
    Effect::new(move || {
        if let Some(select) = select.get() {
            select.set_value(&shown());
        }
    });
    view! {
        <label class="field">
            <span>
                {t!(settings_language)}
                <small aria-live="polite">{move || awaited.read().is_some().then(|| t!(language_downloading))}</small>
            </span>
            <select node_ref=select on:change=choose>
                <option value="">{t!(settings_language_automatic, language = language::name(None))}</option>
                {languages.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}
