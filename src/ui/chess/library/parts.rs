//! Pieces of a view that are compiled once. Leptos makes a copy for each tag.

use leptos::{html, prelude::*};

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
