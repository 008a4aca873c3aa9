//! How the player likes to draw.

use leptos::prelude::*;

use crate::{
    one_line::play::Preferences,
    ui::{
        saved::Saved,
        widgets::{FlagSwitch, Section},
    },
};

pub fn preferences() -> Saved<Preferences> {
    Saved::open(Preferences::KEY)
}

#[component]
pub fn SettingsGroups() -> impl IntoView {
    view! { <Section title=t!(line_settings_drawing)><DrawingSettings /></Section> }
}

#[component]
pub fn DrawingSettings() -> impl IntoView {
    let saved = preferences();
    view! {
        <FlagSwitch label=t!(line_relaxed) hint=t!(line_relaxed_hint) saved flag=|it| &mut it.relaxed />
        <FlagSwitch label=t!(line_raised) hint=t!(line_raised_hint) saved flag=|it| &mut it.raised_tip />
    }
}
