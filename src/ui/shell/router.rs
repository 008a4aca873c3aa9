//! Shows the screen that the address names.

use std::cell::Cell;

use leptos::{prelude::*, tachys::view::keyed::keyed};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::{GAMES, Part, home::Home, parts::NOT_LOADED};
use crate::ui::{
    platform::{Task, current_path, forget_readers, listen},
    widgets::{Button, Empty, Icon, Loading, Look, Page, Problem, watch},
};

#[component]
pub fn Router() -> impl IntoView {
    let visits = RwSignal::new(0_u32);
    listen("hashchange", move |_: Event| *visits.write() += 1);
    // Each visit gets new elements, so no scroll position or open dialog carries over.
    // `<For>` would do that too, but would start the new screen before cleaning up the old one.
    move || {
        let screen = Cell::new(Some(untrack(|| current_screen(visits))));
        keyed(
            [visits.get()],
            |&visit| visit,
            move |_, _| (|_| (), screen.take()),
        )
    }
}

fn current_screen(visits: RwSignal<u32>) -> AnyView {
    forget_readers();
    let path = current_path();
    let segments: Vec<&str> = path.iter().map(String::as_str).collect();
    let game = GAMES
        .iter()
        .find(|game| segments.first() == Some(&game.slug));
    if let Some(root) = document().document_element() {
        drop(root.set_attribute("data-game", game.map_or("", |game| game.slug)));
    }
    if segments.is_empty() {
        return shown(Home().into_any());
    }
    for part in game
        .map(|game| game.boards)
        .into_iter()
        .chain([Part::PAGES])
    {
        let Some(screens) = part.if_loaded() else {
            return waiting_for(part, visits);
        };
        if let Some(screen) = screens(&segments) {
            return shown(screen);
        }
    }
    shown(not_found())
}

fn shown(screen: AnyView) -> AnyView {
    watch(focus_heading);
    screen
}

/// Visits the address again once `part` is there.
fn waiting_for(part: Part, visits: RwSignal<u32>) -> AnyView {
    let visit_again = move || *visits.write() += 1;
    let failed = RwSignal::new(false);
    Task::new().run(async move {
        match part.load().await {
            Ok(_) => visit_again(),
            Err(_) => failed.set(true),
        }
    });
    let content = move || {
        match failed.get() {
        false => view! { <div class="screen waiting"><Loading label="Loading…" /></div> }.into_any(),
        true => shown(view! { <Page title="Not loaded"><Problem message=NOT_LOADED on_retry=visit_again /></Page> }.into_any()),
    }
    };
    content.into_any()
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

fn not_found() -> AnyView {
    view! {
        <Page title="Page not found">
            <Empty icon=Icon::HELP message="There is no page at this address. Your games are just as you left them.">
                <Button look=Look::Primary label="Go to the games" href="#/" />
            </Empty>
        </Page>
    }
    .into_any()
}
