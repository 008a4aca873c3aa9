//! The labelled controls of the library's forms.

use leptos::prelude::*;
use web_sys::Event;

pub fn text_field(
    label: &'static str,
    keyboard: &'static str,
    placeholder: &'static str,
    text: RwSignal<String>,
) -> AnyView {
    let input = view! {
        <input type="text" inputmode=keyboard placeholder=placeholder maxlength="120" value=text.get_untracked() on:input=typing_into(text) />
    };
    labelled(label, input.into_any())
}

pub fn labelled(label: &'static str, control: AnyView) -> AnyView {
    view! { <label class="library-field">{label}{control}</label> }.into_any()
}

pub fn typing_into(text: RwSignal<String>) -> impl Fn(Event) {
    move |event| text.set(event_target_value(&event))
}
