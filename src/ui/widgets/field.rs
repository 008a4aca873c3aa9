//! Controls for settings.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

use crate::{common::document::Document, ui::platform::Saved};

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(optional)] hint: &'static str,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> AnyView {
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
    .into_any()
}

/// A switch for one flag of a saved document.
pub fn flag_switch<D: Document + Default>(
    label: &'static str,
    hint: &'static str,
    saved: Saved<D>,
    flag: fn(&mut D) -> &mut bool,
) -> AnyView {
    let checked = Signal::derive(move || *flag(&mut saved.with_or_default(D::clone)));
    let on_change = move |on| saved.update_or_default(|document| *flag(document) = on);
    view! { <Switch label hint checked on_change /> }.into_any()
}

/// One of a few options, side by side. They go by index, so every use shares one compiled copy.
#[component]
pub fn Choice(
    label: &'static str,
    options: &'static [&'static str],
    #[prop(into)] selected: Signal<usize>,
    #[prop(into)] on_change: Callback<(usize,)>,
) -> AnyView {
    static GROUPS: AtomicU32 = AtomicU32::new(0);
    let group = format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let option = |(index, &option): (usize, &&'static str)| {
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
            <span>{label}</span>
            <div class="choice">{options.iter().enumerate().map(option).collect_view()}</div>
        </div>
    }
    .into_any()
}
