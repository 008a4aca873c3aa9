//! How to Play: each rule beside a small picture of it.

use leptos::prelude::*;

use super::keys::shortcuts;
use crate::ui::{one_line::art::Paths, widgets::Help};

const SQUARE: &str = "M22 10h28v28H22z";

#[component]
pub fn HowToPlay() -> impl IntoView {
    const DOTS: &str = "M5 34a7 7 0 1 0 14 0a7 7 0 1 0-14 0M53 14a7 7 0 1 0 14 0a7 7 0 1 0-14 0";
    const CHEQUER: &str = "M22 10h7v28h7V10h7v28h7v-7H22v-7h28v-7H22z";
    view! {
        <Help shortcuts=shortcuts()>
            <Rule text=t!(line_rule_dots) level=&[("line-dot", DOTS)] line="M12 34C40 40 30 10 60 14" />
            <Rule text=t!(line_rule_shapes) level=&[("line-shape", SQUARE)] line="M6 34C30 36 42 12 66 14" />
            <Rule text=t!(line_rule_red) level=&[("line-red", "M28 22h16v26H28z")] line="M8 40C16 0 56 0 64 40" />
            <Rule text=t!(line_rule_final) level=&[("line-shape final", SQUARE), ("line-chequer", CHEQUER)]
                line="M6 40C10 20 22 24 36 24" />
            <p class="muted">{t!(line_rule_more)}</p>
        </Help>
    }
}

/// Its picture is 72 by 48.
#[component]
fn Rule(
    text: String,
    /// The class and the data of each path.
    level: &'static [(&'static str, &'static str)],
    line: &'static str,
) -> impl IntoView {
    let paths = level.iter().copied().chain([("line-ink", line)]);
    let marks = paths.map(|(class, data)| (class, data.into())).collect();
    view! {
        <div class="line-rule">
            <svg class="line-art" viewBox="0 0 72 48" aria-hidden="true"><Paths marks /></svg>
            <p>{text}</p>
        </div>
    }
}
