//! The nine colours that cells can be given, each with a pattern of its own.

use leptos::prelude::*;

use super::look::numeral;
use crate::sudoku::Digit;

/// Strokes on a tile of 20 by 20, where a cell is 100 across.
const PATTERNS: [&str; 9] = [
    "M-5 5L5-5M0 20L20 0M15 25l10-10",
    "M0 10h20",
    "M9 10a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
    "M10 0v20",
    "M-5 15l10 10M0 0l20 20M15-5l10 10",
    "M0 10h20M10 0v20",
    "M0 0l20 20M0 20L20 0",
    "M0 14l10-8 10 8",
    "M5 10a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
];

/// The `fill` of an SVG shape, on a screen that has [`Patterns`].
pub fn fill(colour: Digit) -> String {
    ["url(#sudoku-paint-", numeral(colour), ")"].concat()
}

#[component]
pub fn Patterns() -> impl IntoView {
    let pattern = |colour: Digit| {
        let name = ["paint-", numeral(colour)].concat();
        view! {
            <pattern id=["sudoku-", &name].concat() class=name.clone() width="20" height="20" patternUnits="userSpaceOnUse">
                <rect width="20" height="20" />
                <path d=PATTERNS[colour.index()] />
            </pattern>
        }
    };
    view! { <svg class="sudoku-patterns" aria-hidden="true">{Digit::all().map(pattern).collect_view()}</svg> }
}
