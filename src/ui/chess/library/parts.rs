//! Pieces of a view that are compiled once. Leptos makes a copy for each closure and each tag.

use leptos::{html, prelude::*};

/// A view that is drawn again when a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> AnyView + Send> = Box::new(draw);
    draw.into_any()
}

/// An effect.
pub fn watch(react: impl Fn() + 'static) {
    let react: Box<dyn Fn()> = Box::new(react);
    Effect::new(react);
}

pub fn element(tag: &'static str, children: Vec<AnyView>) -> AnyView {
    html::custom(tag).child(children).into_any()
}

pub fn text_element(tag: &'static str, text: &str) -> AnyView {
    element(tag, vec![text.to_owned().into_any()])
}

/// A heading over content that brings its own cards.
pub fn bare_section(title: &'static str, content: AnyView) -> AnyView {
    view! { <section class="section">{text_element("h2", title)}{content}</section> }.into_any()
}
