//! How the player likes to draw.

use leptos::prelude::*;

use crate::{
    one_line::play::Preferences,
    ui::{platform::Saved, widgets::Switch},
};

pub fn preferences() -> Saved<Preferences> {
    Saved::open(Preferences::KEY)
}

pub fn switches() -> AnyView {
    let saved = preferences();
    view! {
        <Switch
            label="Relaxed"
            hint="Lift your finger, carry on from the tip, and step back"
            checked=Signal::derive(move || saved.with_or_default(|now| now.relaxed))
            on_change=move |on| saved.update_or_default(|now| now.relaxed = on)
        />
        <Switch
            label="Draw above the finger"
            hint="So that your thumb does not hide the tip"
            checked=Signal::derive(move || saved.with_or_default(|now| now.raised_tip))
            on_change=move |on| saved.update_or_default(|now| now.raised_tip = on)
        />
    }
    .into_any()
}
