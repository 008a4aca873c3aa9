//! Typing a name or a size.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

/// A text field that commits when it is left. It then shows `value`, whatever was typed.
#[component]
pub fn TextField(
    label: String,
    #[prop(default = "text")] input_mode: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<(String,)>,
) -> impl IntoView {
    let commit = move |event| {
        let input: HtmlInputElement = event_target(&event);
        on_change.try_run((input.value(),));
        input.set_value(&value.try_get_untracked().unwrap_or_default());
    };
    view! {
        <label class="editor-field">
            <small>{label}</small>
            <input type="text" inputmode=input_mode enterkeyhint="done" autocomplete="off"
                prop:value=move || value.get() on:change=commit />
        </label>
    }
}
