//! Reactive views and effects that add little to the download.
//!
//! Leptos compiles a kilobyte or more of machinery for each type of closure that it is given.
//! Boxed, they are all of one type.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::platform::Task;

/// A part of a view that is drawn again whenever something that it read changes.
pub fn live<V: IntoView + 'static>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    live_boxed(Box::new(move || draw().into_any()))
}

/// Runs `react` soon, and again whenever something that it read changes.
pub fn watch(react: impl FnMut() + 'static) {
    watch_boxed(Box::new(react));
}

/// Focuses an element once it exists. Focusing lays the page out, so that gets a task of its own.
pub fn focus_soon(find: impl Fn() -> Option<HtmlElement> + 'static) {
    let task = Task::new();
    watch(move || {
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

fn live_boxed(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    draw.into_any()
}

fn watch_boxed(react: Box<dyn FnMut()>) {
    Effect::new(react);
}
