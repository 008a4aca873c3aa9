//! What a game's front page is made of: one main action, and a card for each mode.

use leptos::prelude::*;

use super::{Button, Icon, Look};

#[component]
pub fn MainAction(
    /// Where the player stands, such as "Level 4 · 12:07".
    #[prop(into)]
    status: Signal<String>,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] href: Signal<String>,
    /// A picture that fills a square.
    children: Children,
) -> impl IntoView {
    let button = move || view! { <Button look=Look::Primary icon=Icon::PLAY label=label.get() href=href.get() /> };
    view! {
        <div class="card main-action">
            <div class="miniature" aria-hidden="true">{children()}</div>
            <h2>{move || status.get()}</h2>
            {button}
        </div>
    }
}

/// Put several in a `<nav class="modes">`.
#[component]
pub fn ModeCard(
    #[prop(into)] href: String,
    icon: Icon,
    name: String,
    /// How the player stands in it, or what it is until they have played.
    #[prop(into)]
    note: Signal<String>,
) -> impl IntoView {
    view! { <a href=href>{icon.view()} <strong>{name}</strong> " " <small>{move || note.get()}</small></a> }
}
