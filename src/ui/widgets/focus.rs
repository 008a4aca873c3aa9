//! Moving the keyboard's focus.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::platform::Task;

/// Focuses an element once it exists. Focusing lays the page out, so that gets a task of its own.
pub fn focus_soon(find: impl Fn() -> Option<HtmlElement> + 'static) {
    let task = Task::new();
    Effect::new(move || {
        if let Some(element) = find() {
            task.after(0, move || drop(element.focus()));
        }
    });
}

/// Unless the screen has taken focus itself, start a keyboard or a screen reader at its heading.
pub fn focus_heading() {
    let document = document();
    if document
        .active_element()
        .is_none_or(|focused| focused.tag_name() == "BODY")
        && let Ok(Some(heading)) = document.query_selector(".app h1")
    {
        drop(heading.unchecked_into::<HtmlElement>().focus());
    }
}
