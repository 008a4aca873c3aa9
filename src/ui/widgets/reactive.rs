//! Reactive views and effects that add little to the download.
//!
//! Leptos compiles a kilobyte or more of machinery for each type of closure that it is given.
//! Boxed, they are all of one type.

use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::ui::platform::Task;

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

fn live_boxed(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    draw.into_any()
}

fn watch_boxed(react: Box<dyn FnMut()>) {
    Effect::new(react);
}
