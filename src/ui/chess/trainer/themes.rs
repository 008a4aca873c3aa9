//! The list of motifs to practise.

use leptos::prelude::*;

use super::overview;
use crate::{
    app::chess::{
        overview,
        themes::{Group, Intent, Source, ThemeCounts},
    },
    chess::{Theme, library::query::TagCount, trainer::ThemeScore},
    i18n::{Words, chess::theme_description},
    ui::{
        chess::{
            library::queries,
            settings::{ImportedSwitch, preferences},
        },
        runner::Runner,
        widgets::{Page, Problem, Section},
    },
};

/// A link to a theme's practice.
#[component]
pub fn ThemeLink(
    score: ThemeScore,
    #[prop(optional, into)] count: Option<Signal<Option<TagCount>>>,
) -> impl IntoView {
    let count = move || count?.get();
    view! {
        <li class:none=move || count().is_some_and(|it| it.all == 0)>
            <a href=format!("#/chess/themes/{}", score.theme.tag)>
                <strong>{score.theme.words()}</strong>
                <span class="count">{move || count().map(|it| it.words())}</span>
                <small>{theme_description(score.theme)}</small>
                <span class="score">{score.words()}</span>
            </a>
        </li>
    }
}

#[component]
pub fn ThemesPage() -> impl IntoView {
    let totals = overview(overview::Intent::Refresh).select(|it| it.totals.clone());
    let counts = Runner::new(ThemeCounts::default(), |source, _| answer(source));
    let (saved, recount) = (preferences(), move || counts.send(Intent::Count));
    let with_imported = Memo::new(move |_| saved.with_or_default(|now| now.train_on_imported));
    Effect::new(move || {
        with_imported.get();
        untrack(recount);
    });
    let link = move |&theme: &Theme| {
        let (score, count) = (
            totals.read().theme_score(theme),
            counts.select(move |it| it.count(theme)),
        );
        view! { <ThemeLink score count /> }
    };
    let section = move |group: Group| {
        let links = move || {
            (Theme::ALL
                .iter()
                .filter(|&&it| Group::of(it) == group)
                .map(link))
            .collect_view()
        };
        view! { <section class="section"><h2>{group.words()}</h2><ul class="chess-themes">{links}</ul></section> }
    };
    let failure = counts.select(|it| it.failure);
    let problem = move || {
        let message = t!(chess_themes_uncounted, cause = failure.get()?.words());
        Some(view! { <Problem message on_retry=recount /> })
    };
    view! {
        <Page title=t!(chess_themes) back="#/chess" wide=true>
            {problem}
            {Group::ALL.into_iter().map(section).collect_view()}
            <Section title=t!(chess_own_collections)><ImportedSwitch /></Section>
        </Page>
    }
}

async fn answer(source: Source) -> Intent {
    match source {
        Source::Bundled => Intent::Bundled(queries::bundled_tag_counts().await),
        Source::Imported => {
            let tags = Theme::ALL.iter().map(|theme| theme.tag.into()).collect();
            Intent::Imported(queries::imported_tag_counts(tags).await)
        }
    }
}
