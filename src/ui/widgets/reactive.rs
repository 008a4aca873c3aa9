//! Reactive views and effects that add little to the download.
//!
//! Leptos compiles a kilobyte or more of machinery for each type of closure that it is given.
//! Boxed, they are all of one type.

use leptos::prelude::*;

/// A part of a view that is drawn again whenever something that it read changes.
pub fn live<V: IntoView + 'static>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    live_boxed(Box::new(move || draw().into_any()))
}

/// Runs `react` soon, and again whenever something that it read changes.
pub fn watch(react: impl FnMut() + 'static) {
    watch_boxed(Box::new(react));
}

fn live_boxed(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    draw.into_any()
}

fn watch_boxed(react: Box<dyn FnMut()>) {
    Effect::new(react);
}
