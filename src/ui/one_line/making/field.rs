//! Typing a name or a size.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

/// A text field that commits when it is left. It then shows `value`, whatever was typed.
pub fn text_field(
    label: &'static str,
    input_mode: &'static str,
    value: Signal<String>,
    on_change: Callback<String>,
) -> AnyView {
    let commit = move |event| {
        let input: HtmlInputElement = event_target(&event);
        on_change.try_run(input.value());
        input.set_value(&value.try_get_untracked().unwrap_or_default());
    };
    let shown = Memo::new(move |_| value.get());
    view! {
        <label class="editor-field">
            <small>{label}</small>
            <input type="text" inputmode=input_mode enterkeyhint="done" autocomplete="off"
                prop:value=move || shown.get() on:change=commit />
        </label>
    }
    .into_any()
}
