//! Shows the screen that the address names.

use std::cell::Cell;

use leptos::{prelude::*, tachys::view::keyed::keyed};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::{GAMES, about::About, home::Home, settings_page::SettingsPage};
use crate::ui::{
    platform::{current_path, listen},
    today,
    widgets::{Button, Empty, Icon, Look, Page},
};

#[component]
pub fn Router() -> impl IntoView {
    let visits = RwSignal::new(0_u32);
    listen("hashchange", move |_: Event| *visits.write() += 1);
    // Each visit gets new elements, so no scroll position or open dialog carries over.
    // `<For>` would do that too, but would start the new screen before cleaning up the old one.
    move || {
        let screen = Cell::new(Some(untrack(current_screen)));
        keyed(
            [visits.get()],
            |&visit| visit,
            move |_, _| (|_| (), screen.take()),
        )
    }
}

fn current_screen() -> AnyView {
    let path = current_path();
    let segments: Vec<&str> = path.iter().map(String::as_str).collect();
    let game = GAMES
        .iter()
        .find(|game| segments.first() == Some(&game.slug));
    if let Some(root) = document().document_element() {
        drop(root.set_attribute("data-game", game.map_or("", |game| game.slug)));
    }
    let screen = match (game, segments.as_slice()) {
        (Some(game), [_, rest @ ..]) => (game.screen)(rest),
        (_, []) => Some(Home().into_any()),
        (_, ["settings"]) => Some(SettingsPage().into_any()),
        (_, ["about"]) => Some(About().into_any()),
        (_, ["calendar", rest @ ..]) => today::calendar(rest),
        _ => None,
    };
    Effect::new(focus_heading);
    screen.unwrap_or_else(not_found)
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
