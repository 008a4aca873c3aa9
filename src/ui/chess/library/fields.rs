//! The labelled controls of the library's forms.

use leptos::prelude::*;

#[component]
pub fn TextField(
    label: String,
    #[prop(optional, into)] placeholder: String,
    #[prop(optional)] numeric: bool,
    /// What it holds at first.
    value: String,
    #[prop(into)] on_input: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <label class="library-field">
            {label}
            <input
                type="text"
                inputmode=if numeric { "numeric" } else { "text" }
                placeholder=placeholder
                maxlength="120"
                value=value
                on:input=move |event| on_input.run((event_target_value(&event),))
            />
        </label>
    }
}

/// A choice of any, or of one of `options`. Each is a value and its label.
#[component]
pub fn FilterField(
    label: String,
    options: Vec<(String, String)>,
    /// What it holds at first.
    value: Option<String>,
    #[prop(into)] on_change: Callback<(Option<String>,)>,
) -> impl IntoView {
    let chosen = value.unwrap_or_default();
    let option = |(value, label): (String, String)| {
        let is_chosen = value == chosen;
        view! { <option value=value selected=is_chosen>{label}</option> }
    };
    let options = [(String::new(), t!(library_any))]
        .into_iter()
        .chain(options);
    let change = move |event| {
        let value = event_target_value(&event);
        on_change.run(((!value.is_empty()).then_some(value),));
    };
    view! {
        <label class="library-field">
            {label}
            <select on:change=change>{options.map(option).collect_view()}</select>
        </label>
    }
}
