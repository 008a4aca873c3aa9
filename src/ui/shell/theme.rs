//! Keeps the page in the theme that the player chose, or else the system's.

use leptos::prelude::*;
use web_sys::{Element, Event};

use crate::{
    common::settings::{SETTINGS_KEY, Settings, Theme},
    ui::platform::{Saved, listen_on, matches_media, storage::for_the_whole_visit},
};

const SYSTEM_IS_DARK: &str = "(prefers-color-scheme: dark)";

thread_local! {
    static SYSTEM_CHANGED: Trigger = for_the_whole_visit(Trigger::new);
}

pub fn settings() -> Saved<Settings> {
    Saved::open(SETTINGS_KEY)
}

/// Reactive.
pub fn is_dark() -> bool {
    SYSTEM_CHANGED.with(Trigger::track);
    match settings().with_or_default(|settings| settings.theme) {
        Theme::System => matches_media(SYSTEM_IS_DARK),
        Theme::Light => false,
        Theme::Dark => true,
    }
}

pub fn follow() {
    if let Ok(Some(media)) = window().match_media(SYSTEM_IS_DARK) {
        listen_on(&media, "change", |_: Event| {
            SYSTEM_CHANGED.with(Trigger::notify)
        });
    }
    Effect::new(|| {
        if let Some(root) = document().document_element() {
            drop(root.set_attribute("data-theme", if is_dark() { "dark" } else { "light" }));
            tint_browser_bars(&root);
        }
    });
}

fn tint_browser_bars(root: &Element) -> Option<()> {
    let paper = window()
        .get_computed_style(root)
        .ok()??
        .get_property_value("--paper")
        .ok()?;
    let meta = root.query_selector("meta[name=theme-color]").ok()??;
    meta.set_attribute("content", &paper).ok()
}
