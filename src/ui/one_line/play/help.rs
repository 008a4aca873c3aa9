//! How to Play: each rule beside a small picture of it.

use leptos::prelude::*;

use super::keys::SHORTCUTS;
use crate::ui::{one_line::art::path, widgets::Help};

const SQUARE: &str = "M22 10h28v28H22z";

/// Each picture is 72 by 48, as the class and data of its paths.
const RULES: [(&str, &[(&str, &str)]); 4] = [
    (
        "Draw one line that touches every dot, then lift. It may cross itself.",
        &[
            (
                "line-dot",
                "M5 34a7 7 0 1 0 14 0a7 7 0 1 0-14 0M53 14a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
            ),
            ("line-ink", "M12 34C40 40 30 10 60 14"),
        ],
    ),
    (
        "Visit every shape once. When you leave it, it is spent.",
        &[
            ("line-shape", SQUARE),
            ("line-ink", "M6 34C30 36 42 12 66 14"),
        ],
    ),
    (
        "Never touch red.",
        &[
            ("line-red", "M28 22h16v26H28z"),
            ("line-ink", "M8 40C16 0 56 0 64 40"),
        ],
    ),
    (
        "If a shape is chequered, the line must end in it.",
        &[
            ("line-shape final", SQUARE),
            ("line-chequer", "M22 10h7v28h7V10h7v28h7v-7H22v-7h28v-7H22z"),
            ("line-ink", "M6 40C10 20 22 24 36 24"),
        ],
    ),
];

pub fn button() -> AnyView {
    let shortcuts: Vec<_> = SHORTCUTS
        .iter()
        .map(|&(keys, effect)| (keys.to_string(), effect))
        .collect();
    let rule = |&(text, picture): &(&'static str, &[(&'static str, &str)])| {
        let paths: Vec<AnyView> = picture
            .iter()
            .map(|&(class, data)| path(class, data.into()))
            .collect();
        view! {
            <div class="line-rule">
                <svg class="line-art" viewBox="0 0 72 48" aria-hidden="true">{paths}</svg>
                <p>{text}</p>
            </div>
        }
    };
    view! {
        <Help shortcuts>
            {RULES.iter().map(rule).collect_view()}
            <p class="muted">"A dashed ring suggests where to start. A slight wobble over the edge of a shape is forgiven."</p>
        </Help>
    }
    .into_any()
}
