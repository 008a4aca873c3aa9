//! The settings that all games follow: the theme, sound and vibration.

use leptos::prelude::*;
use web_sys::{Element, Event};

use super::Saved;
use crate::{
    app::flow::Cue,
    common::settings::{SETTINGS_KEY, Settings, Theme},
    platform::{Subscribers, feedback, listen_on, matches_media},
};

const SYSTEM_IS_DARK: &str = "(prefers-color-scheme: dark)";

thread_local! {
    static SYSTEM_THEME: Subscribers = Subscribers::new();
}

pub fn settings() -> Saved<Settings> {
    Saved::open(SETTINGS_KEY)
}

/// Reactive.
pub fn is_dark() -> bool {
    SYSTEM_THEME.with(Subscribers::track);
    match settings().with_or_default(|settings| settings.theme) {
        Theme::System => matches_media(SYSTEM_IS_DARK),
        Theme::Light => false,
        Theme::Dark => true,
    }
}

/// Sounds and vibrates, each only if the player has turned it on.
pub fn cue(cue: Cue) {
    let settings = settings().peek_or_default();
    if settings.sound {
        feedback::sound(cue);
    }
    if settings.vibration {
        feedback::vibrate(cue);
    }
}

/// Keeps the page in the theme that the player chose, or else the system's.
pub fn follow_theme() {
    if let Ok(Some(media)) = window().match_media(SYSTEM_IS_DARK) {
        listen_on(&media, "change", |_: Event| {
            SYSTEM_THEME.with(Subscribers::notify)
        });
    }
    let dark = Memo::new(|_| is_dark());
    Effect::new(move || {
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
