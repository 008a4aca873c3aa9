//! What a screen shows in place of its content, and at the end of a game.

use leptos::{html, prelude::*};

use super::{Button, Icon};
use crate::ui::saved::storage;

/// It fades in after a moment, so that a quick wait shows nothing.
#[component]
pub fn Loading(#[prop(into)] label: String) -> impl IntoView {
    view! { <p class="loading" role="status">{label}</p> }
}

/// Says why there is nothing here. The children are what to do next.
#[component]
pub fn Empty(icon: Icon, #[prop(into)] message: String, children: Children) -> impl IntoView {
    view! {
        <div class="empty">
            {icon.view()}
            <p>{message}</p>
            <div class="actions">{children()}</div>
        </div>
    }
}

/// An error, in the place where it happened.
#[component]
pub fn Problem(
    #[prop(into)] message: String,
    #[prop(optional, into)] on_retry: Option<Callback<()>>,
) -> impl IntoView {
    view! {
        <div class="problem" role="alert">
            {Icon::WARNING.view()}
            <p>{message}</p>
            {on_retry.map(|retry| view! { <Button label=t!(try_again) on_press=retry /> })}
        </div>
    }
}

/// A bar filled to `fraction`, from 0 to 1.
#[component]
pub fn Meter(#[prop(into)] label: String, #[prop(into)] fraction: Signal<f64>) -> impl IntoView {
    let percent = move || ((fraction.get() * 100.0) as u8).min(100).to_string();
    view! { <progress aria-label=label max="100" value=percent></progress> }
}

/// A figure under its name. Put several in a `<dl class="stats">`.
#[component]
pub fn Stat(
    #[prop(into)] label: String,
    #[prop(into)] value: TextProp,
    /// Such as "New best". Empty for none.
    #[prop(optional, into)]
    badge: String,
) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd>
                {move || value.get().to_string()}
                {(!badge.is_empty()).then(|| view! { <span class="badge">{badge}</span> })}
            </dd>
        </div>
    }
}

/// The end of a game. Among a game screen's controls it covers them, and leaves the board in view.
#[component]
pub fn ResultCard(#[prop(into)] title: String, children: Children) -> impl IntoView {
    // A first win is the moment from which there is progress worth keeping.
    storage::protect();
    let heading = NodeRef::<html::H2>::new();
    // Focus reads the result out, and puts the next step one Tab away.
    Effect::new(move || drop(heading.get().map(|heading| heading.focus())));
    view! {
        <section class="result-card" aria-label=t!(result_label)>
            <h2 tabindex="-1" node_ref=heading>{Icon::CHECK.view()} {title}</h2>
            {children()}
        </section>
    }
}
