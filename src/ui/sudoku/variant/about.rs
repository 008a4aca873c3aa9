//! A variant's title, setter and rules, as text, and the offer to play it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    app::sudoku::Picture,
    i18n::{Words, sudoku::variant_play},
    sudoku::variant::{Admitted, Judge, Variant},
    ui::{
        sudoku::board::Board,
        widgets::{Button, Look},
    },
};

#[component]
pub fn About(variant: Arc<Variant>) -> impl IntoView {
    let given = |text: &String| (!text.is_empty()).then(|| text.clone());
    let rules = variant_play::rules(&variant).into_iter();
    let judged = match variant.judge {
        Judge::Rules => None,
        Judge::Solution => Some(t!(sudoku_judged_by_solution)),
        Judge::Nobody => Some(t!(sudoku_judged_by_nobody)),
    };
    let prose = given(&variant.prose).map(|prose| {
        view! {
            <p class="sudoku-prose" dir="auto">{prose}</p>
            <h4>{t!(sudoku_rules_as_known)}</h4>
        }
    });
    view! {
        <div class="sudoku-about">
            {given(&variant.title).map(|title| view! { <h3 dir="auto">{title}</h3> })}
            {given(&variant.setter).map(|setter| view! { <p class="muted">{t!(sudoku_set_by, setter = setter)}</p> })}
            {prose}
            <ul>{rules.map(|rule| view! { <li>{rule}</li> }).collect_view()}</ul>
            {judged.map(|text| view! { <p class="muted">{text}</p> })}
        </div>
    }
}

/// The way to play comes before the rules, which can be long.
#[component]
pub fn Offer(admitted: Admitted, on_play: Callback<()>) -> impl IntoView {
    let (puzzle, variant) = (admitted.puzzle.puzzle, admitted.puzzle.variant);
    let picture = Picture {
        variant: Some(variant.clone()),
        ..Picture::of(puzzle.clues)
    };
    let title = variant_play::kind_and_level(&variant, puzzle.level);
    let (class, detail) = match &admitted.grade {
        Ok((rating, Some(hardest))) => (
            "muted",
            t!(
                sudoku_variant_rated,
                rating = rating.to_string(),
                technique = hardest.words()
            ),
        ),
        Ok((_, None)) => ("muted", t!(sudoku_variant_beyond_hints)),
        Err(fault) => ("sudoku-caution", fault.words()),
    };
    let label = match admitted.grade {
        Ok(_) => t!(sudoku_import_play),
        Err(_) => t!(sudoku_play_without_hints),
    };
    view! {
        <div class="sudoku-figure small"><Board picture label=t!(sudoku_import_grid_as_read) /></div>
        <div class="sudoku-caption">
            <h2>{title}</h2>
            <p class=class>{detail}</p>
        </div>
        <div class="actions"><Button look=Look::Primary label on_press=on_play /></div>
        <About variant />
    }
}
