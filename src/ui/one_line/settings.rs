//! How the player likes to draw.

use leptos::prelude::*;

use super::art::{Elements, Paths, disc_path};
use crate::{
    one_line::{Element, Point, geometry::Bounds, play::Preferences},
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
    view! { <Section title=t!(line_settings_drawing)><Preview /><DrawingSettings /></Section> }
}

/// A line under a finger, as the two switches have it.
#[component]
fn Preview() -> impl IntoView {
    let marks = || {
        let (relaxed, raised) = preferences().with_or_default(|it| (it.relaxed, it.raised_tip));
        let finger = match raised {
            true => "M190 110V82",
            false => "M190 110V36",
        };
        let mut marks = vec![
            ("line-ink", "M30 70C60 80 70 44 100 46S160 56 190 32".into()),
            ("line-finger", finger.into()),
        ];
        marks.extend(relaxed.then(|| ("line-rest", disc_path(Point::new(100.0, 46.0), 10.0))));
        view! { <Paths marks /> }
    };
    let dot = Element::dot(0, Point::new(30.0, 70.0), 11.0);
    let (min, max) = (Point::new(70.0, 16.0), Point::new(130.0, 76.0));
    let elements = vec![
        dot,
        Element::shape(0, Bounds { min, max }.corners().to_vec(), false),
    ];
    view! {
        <svg class="line-art line-preview" viewBox="0 0 230 100" aria-hidden="true">
            <Elements elements unit=1.0 soft=true />
            {marks}
        </svg>
    }
}

#[component]
pub fn DrawingSettings() -> impl IntoView {
    let saved = preferences();
    view! {
        <FlagSwitch label=t!(line_relaxed) hint=t!(line_relaxed_hint) saved flag=|it| &mut it.relaxed />
        <FlagSwitch label=t!(line_raised) hint=t!(line_raised_hint) saved flag=|it| &mut it.raised_tip />
    }
}
