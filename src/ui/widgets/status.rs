//! What a screen shows in place of its content, and at the end of a game.

use leptos::{html, prelude::*};

use super::{Button, Icon, live, watch};
use crate::ui::platform::storage;

/// It fades in after a moment, so that a quick wait shows nothing.
#[component]
pub fn Loading(#[prop(into)] label: String) -> AnyView {
    view! { <p class="loading" role="status">{label}</p> }.into_any()
}

/// Says why there is nothing here. The children are what to do next.
#[component]
pub fn Empty(icon: Icon, #[prop(into)] message: String, children: Children) -> AnyView {
    view! {
        <div class="empty">
            {icon.view()}
            <p>{message}</p>
            <div class="actions">{children()}</div>
        </div>
    }
    .into_any()
}

/// An error, in the place where it happened.
#[component]
pub fn Problem(
    #[prop(into)] message: String,
    #[prop(optional, into)] on_retry: Option<Callback<()>>,
) -> AnyView {
    view! {
        <div class="problem" role="alert">
            {Icon::WARNING.view()}
            <p>{message}</p>
            {on_retry.map(|retry| view! { <Button label="Try again" on_press=retry /> })}
        </div>
    }
    .into_any()
}

/// A bar filled to `fraction`, from 0 to 1.
#[component]
pub fn Meter(label: &'static str, #[prop(into)] fraction: Signal<f64>) -> AnyView {
    let percent = move || ((fraction.get() * 100.0) as u8).min(100).to_string();
    view! { <progress aria-label=label max="100" value=percent></progress> }.into_any()
}

/// A figure under its name. Put several in a `<dl class="stats">`.
#[component]
pub fn Stat(
    label: &'static str,
    #[prop(into)] value: TextProp,
    /// Such as "New best". Empty for none.
    #[prop(optional)]
    badge: &'static str,
) -> AnyView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd>
                {live(move || value.get().to_string())}
                {(!badge.is_empty()).then(|| view! { <span class="badge">{badge}</span> })}
            </dd>
        </div>
    }
    .into_any()
}

/// The end of a game. Among a game screen's controls it covers them, and leaves the board in view.
#[component]
pub fn ResultCard(#[prop(into)] title: String, children: Children) -> AnyView {
    // A first win is the moment from which there is progress worth keeping.
    storage::protect();
    let heading = NodeRef::<html::H2>::new();
    // Focus reads the result out, and puts the next step one Tab away.
    watch(move || drop(heading.get().map(|heading| heading.focus())));
    view! {
        <section class="result-card" aria-label="Result">
            <h2 tabindex="-1" node_ref=heading>{Icon::CHECK.view()} {title}</h2>
            {children()}
        </section>
    }
    .into_any()
}
