//! How the player likes to draw.

use leptos::prelude::*;

use crate::{
    one_line::play::Preferences,
    ui::{platform::Saved, widgets::flag_switch},
};

pub fn preferences() -> Saved<Preferences> {
    Saved::open(Preferences::KEY)
}

pub fn switches() -> AnyView {
    let saved = preferences();
    vec![
        flag_switch(
            "Relaxed",
            "Lift your finger, carry on from the tip, and step back",
            saved,
            |it| &mut it.relaxed,
        ),
        flag_switch(
            "Draw above the finger",
            "So that your thumb does not hide the tip",
            saved,
            |it| &mut it.raised_tip,
        ),
    ]
    .into_any()
}
