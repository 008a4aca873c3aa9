//! The two kinds of screen: a page that scrolls, and a game that never does.

use leptos::prelude::*;
use web_sys::Event;

use super::{Button, Icon, Look};
use crate::platform::{listen, matches_media};

/// Where a game screen has room for its `aside`. `layout.css` has the same query.
const ROOMY: &str = "(min-width: 60rem) and (min-height: 36rem) and (min-aspect-ratio: 6/5)";

#[component]
fn TopBar(title: TextProp, back: String, actions: Option<ViewFnOnce>) -> impl IntoView {
    let tab_title = title.clone();
    Effect::new(move || document().set_title(&t!(tab_title, screen = &*tab_title.get())));
    view! {
        <header class="top-bar">
            <Button look=Look::Icon icon=Icon::BACK label=t!(back) href=back />
            <h1 tabindex="-1">{move || title.get().to_string()}</h1>
            {actions.map(ViewFnOnce::run)}
        </header>
    }
}

#[component]
pub fn Page(
    #[prop(into)] title: TextProp,
    /// Where the back arrow leads.
    #[prop(into, default = "#/".into())]
    back: String,
    /// Icon buttons for the top bar.
    #[prop(optional, into)]
    actions: Option<ViewFnOnce>,
    /// For grids of cards, where text would want a narrow column.
    #[prop(optional)]
    wide: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="screen" class:wide=wide>
            <TopBar title back actions />
            <main class="page"><div class="column stack">{children()}</div></main>
        </div>
    }
}

/// The board as large as the screen allows, with the controls under it or beside it.
#[component]
pub fn GameScreen(
    #[prop(into)] title: TextProp,
    /// Where the back arrow leads.
    #[prop(into, default = "#/".into())]
    back: String,
    /// Icon buttons for the top bar.
    #[prop(optional, into)]
    actions: Option<ViewFnOnce>,
    /// One line of fixed height: above the board, or above the controls on a wide screen.
    #[prop(into)]
    status: ViewFnOnce,
    /// It fills a positioned box, which is also a container for `cqw` units.
    #[prop(into)]
    board: ViewFnOnce,
    /// The board's width over its height.
    #[prop(optional, into)]
    aspect: Option<Signal<f64>>,
    /// Classes for the whole screen. A `:has()` on it would search it at every change to a board.
    #[prop(optional, into)]
    state: Option<Signal<String>>,
    /// On a wide screen, it fills the height between the status and the controls, and scrolls.
    #[prop(optional, into)]
    aside: Option<ViewFn>,
    /// The controls. Keep their height fixed, so that the board never shifts.
    children: Children,
) -> impl IntoView {
    let composed = if aside.is_some() { " composed" } else { "" };
    let class = move || {
        format!(
            "screen game{composed} {}",
            state.map(|state| state.get()).unwrap_or_default()
        )
    };
    view! {
        <main class=class style=("--aspect", move || aspect.map_or(1.0, |aspect| aspect.get()).to_string())>
            <TopBar title back actions />
            <div class="game-status">{status.run()}</div>
            <div class="game-stage"><div class="game-board">{board.run()}</div></div>
            {aside.map(|content| view! { <Aside content /> })}
            <div class="game-controls">{children()}</div>
        </main>
    }
}

/// A phone never builds it, so that it costs an input nothing there.
#[component]
fn Aside(content: ViewFn) -> impl IntoView {
    let resized = Trigger::new();
    listen("resize", move |_: Event| resized.notify());
    let has_room = Memo::new(move |_| {
        resized.track();
        matches_media(ROOMY)
    });
    move || {
        (has_room.get()).then(
            || view! { <div class="game-aside" tabindex="0">{untrack(|| content.run())}</div> },
        )
    }
}

/// A heading over a card.
#[component]
pub fn Section(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <section class="section">
            <h2>{title}</h2>
            <div class="card">{children()}</div>
        </section>
    }
}
