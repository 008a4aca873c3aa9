//! The player's rating over time, and their strongest and weakest themes.

use leptos::prelude::*;

use super::{chart::chart, due_count, themes::theme_links};
use crate::{
    chess::trainer::{ThemeScore, Trainer},
    ui::{
        chess::{
            documents::trainer,
            library::parts::{bare_section, text_element},
        },
        widgets::{Button, Empty, Icon, Look, Page, Section, Stat, live},
    },
};

const THEMES_SHOWN: usize = 3;

pub fn dashboard() -> AnyView {
    let content = || {
        trainer().with_or_default(|record| {
            if record.tries().is_empty() {
                nothing_yet()
            } else {
                report(record)
            }
        })
    };
    view! { <Page title="Dashboard" back="#/chess">{live(content)}</Page> }.into_any()
}

fn play_rated() -> AnyView {
    view! { <Button look=Look::Primary label="Play rated puzzles" href="#/chess/rated" /> }
        .into_any()
}

fn nothing_yet() -> AnyView {
    view! {
        <Empty icon=Icon::CHART message="Play a few puzzles, and your rating and your strongest and weakest themes appear here.">
            {play_rated()}
        </Empty>
    }
    .into_any()
}

fn report(record: &Trainer) -> AnyView {
    let (rating, history) = (record.rating(), record.rating_history());
    let tried = record.tries().len();
    let percent_won = record.tries().iter().filter(|first| first.won).count() * 100 / tried;
    let (strongest, weakest) = record.strongest_and_weakest(THEMES_SHOWN);
    let unranked = strongest.is_empty() && weakest.is_empty();
    let note = match (history.len(), rating.provisional) {
        (..=1, _) => "Only rated puzzles move your rating.",
        (_, true) => "The question mark goes once you have played enough for the rating to settle.",
        _ => "",
    };
    view! {
        <Section title="Rating">
            <div class="stack">
                <dl class="stats">
                    <Stat label="Rating" value=rating.to_string() />
                    <Stat label="Puzzles" value=tried.to_string() />
                    <Stat label="First try" value=format!("{percent_won}%") />
                    <Stat label="Due" value=due_count().to_string() />
                </dl>
                {chart(&history)}
                {(!note.is_empty()).then(|| text_element("small", note))}
                <div class="actions">{play_rated()}</div>
            </div>
        </Section>
        {theme_section("Strongest themes", strongest)}
        {theme_section("Weakest themes", weakest)}
        {unranked.then_some(view! { <p>"A theme is ranked here once you have tried three of its puzzles. " <a href="#/chess/themes">"Choose a theme"</a></p> }.into_any())}
    }
    .into_any()
}

fn theme_section(title: &'static str, scores: Vec<ThemeScore>) -> Option<AnyView> {
    (!scores.is_empty()).then(|| bare_section(title, theme_links(scores)))
}
