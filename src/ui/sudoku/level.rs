//! Choosing a level.

use leptos::prelude::*;

use crate::{i18n::Words, sudoku::Level};

/// A slider that says what each level means.
#[component]
pub fn LevelSlider(
    label: String,
    #[prop(into)] level: Signal<Level>,
    on_change: Callback<Level>,
) -> impl IntoView {
    let slide = move |event| {
        if let Some(level) = event_target_value(&event).parse().ok().and_then(Level::new) {
            on_change.run(level);
        }
    };
    let meaning = move || {
        let (fewest, most) = level.get().clues().into_inner();
        t!(
            sudoku_level_meaning,
            level = level.get().get(),
            fewest = fewest,
            most = most
        )
    };
    view! {
        <div class="sudoku-level">
            <div class="field"><span>{label.clone()}</span><strong>{move || level.get().words()}</strong></div>
            <input
                type="range"
                min="1"
                max="10"
                aria-label=label
                aria-valuetext=move || t!(sudoku_level_spoken, title = level.get().words(), meaning = meaning())
                prop:value=move || level.get().to_string()
                on:input=slide
            />
            <p class="muted">{meaning}</p>
        </div>
    }
}
