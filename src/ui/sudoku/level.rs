//! Choosing a level.

use leptos::prelude::*;

use crate::{
    i18n::{Words, sudoku::variant_play},
    sudoku::{Level, variant::Kind},
};

/// What a level asks for.
pub fn meaning(level: Level) -> String {
    let (fewest, most) = level.clues().into_inner();
    t!(
        sudoku_level_meaning,
        level = level.get(),
        fewest = fewest,
        most = most
    )
}

/// A slider that says what each level means.
#[component]
pub fn LevelSlider(
    label: String,
    #[prop(into)] level: Signal<Level>,
    on_change: Callback<Level>,
    /// A variant has five levels of its own.
    #[prop(optional)]
    kind: RwSignal<Option<Kind>>,
) -> impl IntoView {
    let hardest = move || kind.get().map_or(Level::HARDEST, |_| Kind::HARDEST);
    let title = move || match kind.get() {
        Some(kind) => variant_play::level_title(kind, level.get()),
        None => level.get().words(),
    };
    let asks = move || match kind.get() {
        Some(kind) => variant_play::level_meaning(kind, level.get()),
        None => meaning(level.get()),
    };
    let slide = move |event| {
        if let Some(level) = event_target_value(&event).parse().ok().and_then(Level::new) {
            on_change.run(level);
        }
    };
    view! {
        <div class="sudoku-level">
            <div class="field"><span>{label.clone()}</span><strong>{title}</strong></div>
            <input
                type="range"
                min="1"
                max=move || hardest().to_string()
                aria-label=label
                aria-valuetext=move || t!(sudoku_level_spoken, title = title(), meaning = asks())
                prop:value=move || level.get().to_string()
                on:input=slide
            />
            <p class="muted">{asks}</p>
        </div>
    }
}

/// Every level with what it asks for, to compare and to choose from. Choosing closes the list.
#[component]
pub fn LevelList(level: RwSignal<Level>) -> impl IntoView {
    let (is_open, summary) = (
        RwSignal::new(false),
        NodeRef::<leptos::html::Summary>::new(),
    );
    let row = move |each: Level| {
        let choose = move |_| {
            level.set(each);
            is_open.set(false);
            drop(summary.get_untracked().map(|it| it.focus()));
        };
        view! {
            <button type="button" class="button quiet" aria-pressed=move || (level.get() == each).to_string() on:click=choose>
                {each.words()}
                <small>{meaning(each)}</small>
            </button>
        }
    };
    let toggle = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        is_open.update(|it| *it ^= true);
    };
    view! {
        <details class="sudoku-details sudoku-levels" open=move || is_open.get()>
            <summary node_ref=summary on:click=toggle>{t!(sudoku_compare_levels)}</summary>
            {move || is_open.get().then(|| Level::all().map(row).collect_view())}
        </details>
    }
}
