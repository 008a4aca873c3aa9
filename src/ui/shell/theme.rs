//! Keeps the page in the theme that the player chose, or else the system's.

use leptos::prelude::*;
use web_sys::{Element, Event};

use crate::{
    common::settings::{SETTINGS_KEY, Settings, Theme},
    ui::{
        platform::{Readers, Saved, listen_on, matches_media},
        widgets::watch,
    },
};

const SYSTEM_IS_DARK: &str = "(prefers-color-scheme: dark)";

thread_local! {
    static SYSTEM_THEME: Readers = Readers::new();
}

pub fn settings() -> Saved<Settings> {
    Saved::open(SETTINGS_KEY)
}

/// Reactive.
pub fn is_dark() -> bool {
    SYSTEM_THEME.with(Readers::join);
    match settings().with_or_default(|settings| settings.theme) {
        Theme::System => matches_media(SYSTEM_IS_DARK),
        Theme::Light => false,
        Theme::Dark => true,
    }
}

pub fn follow() {
    if let Ok(Some(media)) = window().match_media(SYSTEM_IS_DARK) {
        listen_on(&media, "change", |_: Event| {
            SYSTEM_THEME.with(Readers::wake)
        });
    }
    let dark = Memo::new(|_| is_dark());
    watch(move || {
        if let Some(root) = document().document_element() {
            drop(root.set_attribute("data-theme", if dark.get() { "dark" } else { "light" }));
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
