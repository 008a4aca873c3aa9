//! The list of motifs to practise.

use leptos::prelude::*;

use super::overview;
use crate::{
    app::chess::overview::Intent,
    chess::{Theme, trainer::ThemeScore},
    i18n::{Words, chess::theme_description},
    ui::{
        chess::settings::ImportedSwitch,
        widgets::{Page, Section},
    },
};

/// Each theme as a link to its practice.
#[component]
pub fn ThemeLinks(scores: Vec<ThemeScore>) -> impl IntoView {
    let link = |score: ThemeScore| {
        view! {
            <li>
                <a href=format!("#/chess/themes/{}", score.theme.tag)>
                    <strong>{score.theme.words()}</strong>
                    <span>{score.words()}</span>
                    <small>{theme_description(score.theme)}</small>
                </a>
            </li>
        }
    };
    view! { <ul class="chess-themes">{scores.into_iter().map(link).collect_view()}</ul> }
}

#[component]
pub fn ThemesPage() -> impl IntoView {
    let scores = overview(Intent::Refresh)
        .select(|it| Vec::from_iter(Theme::ALL.iter().map(|&theme| it.totals.theme_score(theme))));
    view! {
        <Page title=t!(chess_themes) back="#/chess" wide=true>
            {move || view! { <ThemeLinks scores=scores.get() /> }}
            <Section title=t!(chess_own_collections)><ImportedSwitch /></Section>
        </Page>
    }
}
