//! The list of motifs to practise.

use leptos::prelude::*;

use crate::{
    chess::{Theme, trainer::ThemeScore},
    ui::{
        chess::{
            documents::trainer,
            library::parts::{element, text_element},
            settings::imported_switch,
        },
        widgets::{Page, Section, live},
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
        let content = vec![
            text_element("strong", &crate::i18n::Words::words(&score.theme)),
            text_element("span", &score_in_words(score)),
            text_element("small", &crate::i18n::chess::theme_description(score.theme)),
        ];
        let link = view! { <a href=format!("#/chess/themes/{}", score.theme.tag)>{content}</a> };
        element("li", vec![link.into_any()])
    };
    let links: Vec<AnyView> = scores.into_iter().map(link).collect();
    view! { <ul class="chess-themes">{links}</ul> }.into_any()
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
            {live(move || theme_links(scores()))}
            <Section title="Your own collections">{imported_switch()}</Section>
        </Page>
    }
    .into_any()
}
