//! Controls for settings.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

use crate::{common::document::Document, ui::saved::Saved};

#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(optional, into)] hint: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label} {(!hint.is_empty()).then(|| view! { <small>{hint}</small> })}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || checked.get()
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
        </label>
    }
}

/// A switch for one flag of a saved document.
#[component]
pub fn FlagSwitch<D: Document + Default>(
    #[prop(into)] label: String,
    #[prop(optional, into)] hint: String,
    saved: Saved<D>,
    flag: fn(&mut D) -> &mut bool,
) -> impl IntoView {
    let checked = Signal::derive(move || *flag(&mut saved.with_or_default(D::clone)));
    let on_change = move |on| saved.update_or_default(|document| *flag(document) = on);
    view! { <Switch label hint checked on_change /> }
}

/// One of a few options, side by side. They go by index, so every use shares one compiled copy.
#[component]
pub fn Choice(
    #[prop(into)] label: String,
    options: impl IntoIterator<Item: ToString>,
    #[prop(into)] selected: Signal<usize>,
    #[prop(into)] on_change: Callback<(usize,)>,
) -> impl IntoView {
    static GROUPS: AtomicU32 = AtomicU32::new(0);
    let group = format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let options: Vec<String> = options.into_iter().map(|it| it.to_string()).collect();
    let option = |(index, option): (usize, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || selected.get() == index
                    on:change=move |_| on_change.run((index,))
                />
                <span>{option}</span>
            </label>
        }
    };
    view! {
        <div class="field" role="radiogroup" aria-label=label>
            <span>{label.clone()}</span>
            <div class="choice">{options.into_iter().enumerate().map(option).collect_view()}</div>
        </div>
    }
}
