//! Shows the screen that the address names.

use std::cell::{Cell, RefCell};

use leptos::{prelude::*, tachys::view::keyed::keyed};
use web_sys::HashChangeEvent;

use super::parts::Part;
use crate::{
    app::daily::Game,
    platform::{Task, current_path, forget_subscribers, listen},
    ui::saved::storage,
    ui::widgets::{Button, Empty, Icon, Loading, Look, Page, Problem, focus_heading},
};

thread_local! {
    /// The last route that was no page of settings, and whether the general one has been left since.
    static BEFORE_SETTINGS: RefCell<(String, bool)> = const { RefCell::new((String::new(), false)) };
}

/// The route of the screen from which the player came to Settings, or else Home's.
pub fn before_settings() -> String {
    BEFORE_SETTINGS.with_borrow(|(route, _)| format!("#/{route}"))
}

/// The same for one game's settings, to which the player may have come by the general ones.
pub fn before_game_settings() -> String {
    match BEFORE_SETTINGS.with_borrow(|(_, by_general)| *by_general) {
        true => "#/settings".into(),
        false => before_settings(),
    }
}

fn note_departure(address: &str) {
    let route = address.split_once("#/").map_or("", |(_, route)| route);
    BEFORE_SETTINGS.with_borrow_mut(|before| match route.trim_end_matches('/') {
        "settings" => before.1 = true,
        other if other.starts_with("settings/") => {}
        _ => *before = (route.into(), false),
    });
}

#[component]
pub fn Router(language_changes: ReadSignal<u32>) -> impl IntoView {
    let visits = RwSignal::new(0_u32);
    let visit_again = Callback::new(move |()| *visits.write() += 1);
    listen("hashchange", move |event: HashChangeEvent| {
        note_departure(&event.old_url());
        visit_again.run(());
    });
    let is_held = Memo::new(|_| storage::health().held.get());
    // Each visit gets new elements, so no scroll position or open dialog carries over.
    // `<For>` would do that too, but would start the new screen before cleaning up the old one.
    move || {
        let screen = Cell::new(Some(untrack(|| current_screen(visit_again))));
        keyed(
            [(visits.get(), language_changes.get(), is_held.get())],
            |&visit| visit,
            move |_, _| (|_| (), screen.take()),
        )
    }
}

fn current_screen(visit_again: Callback<()>) -> AnyView {
    forget_subscribers();
    let path = current_path();
    let segments: Vec<&str> = path.iter().map(String::as_str).collect();
    let slugs = Game::ALL.map(Game::slug);
    let game = segments.first().filter(|first| slugs.contains(first));
    if let Some(root) = document().document_element() {
        drop(root.set_attribute("data-game", game.unwrap_or(&"")));
    }
    Effect::new(focus_heading);
    let likeliest = match storage::health().held.get() {
        true => Part::Pages,
        false => Part::likeliest(&segments),
    };
    for part in [likeliest, Part::Pages] {
        let Some(screens) = part.if_loaded() else {
            return view! { <Waiting part visit_again /> }.into_any();
        };
        if let Some(screen) = screens(&segments) {
            return screen;
        }
    }
    view! { <NotFound /> }.into_any()
}

/// Visits the address again once `part` is there.
#[component]
fn Waiting(part: Part, visit_again: Callback<()>) -> impl IntoView {
    let failed = RwSignal::new(false);
    Task::new().run(async move {
        match part.load().await {
            Ok(_) => visit_again.run(()),
            Err(_) => failed.set(true),
        }
    });
    let loading =
        || view! { <div class="screen waiting"><Loading label=t!(screen_loading) /></div> };
    view! { <Show when=move || failed.get() fallback=loading><NotLoaded visit_again /></Show> }
}

#[component]
fn NotLoaded(visit_again: Callback<()>) -> impl IntoView {
    Effect::new(focus_heading);
    view! {
        <Page title=t!(screen_not_loaded_title)>
            <Problem message=t!(screen_not_loaded) on_retry=visit_again />
        </Page>
    }
}

#[component]
fn NotFound() -> impl IntoView {
    view! {
        <Page title=t!(screen_not_found_title)>
            <Empty icon=Icon::HELP message=t!(screen_not_found)>
                <Button look=Look::Primary label=t!(screen_not_found_action) href="#/" />
            </Empty>
        </Page>
    }
}
