//! The list of motifs to practise.

use leptos::prelude::*;

use crate::{
    chess::{Theme, trainer::ThemeScore},
    ui::{
        chess::{documents::trainer, settings::imported_switch},
        widgets::{Page, Section},
    },
};

pub fn score_in_words(score: ThemeScore) -> String {
    match score.tried {
        0 => String::new(),
        tried => format!("{} of {tried} on first try", score.won),
    }
}

/// Each theme as a link to its practice.
pub fn theme_links(scores: Vec<ThemeScore>) -> AnyView {
    let link = |score: ThemeScore| {
        view! {
            <li>
                <a href=format!("#/chess/themes/{}", score.theme.tag)>
                    <strong>{score.theme.name}</strong>
                    <span>{score_in_words(score)}</span>
                    <small>{score.theme.description}</small>
                </a>
            </li>
        }
    };
    view! { <ul class="chess-themes">{scores.into_iter().map(link).collect_view()}</ul> }.into_any()
}

pub fn themes_page() -> AnyView {
    let scores = || {
        trainer().with_or_default(|record| {
            Theme::ALL
                .iter()
                .map(|&theme| record.theme_score(theme))
                .collect()
        })
    };
    view! {
        <Page title="Themes" back="#/chess" wide=true>
            {move || theme_links(scores())}
            <Section title="Your own collections">{imported_switch()}</Section>
        </Page>
    }
    .into_any()
}
