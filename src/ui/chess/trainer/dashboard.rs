//! The player's rating over time, and their strongest and weakest themes.

use leptos::{either::Either, prelude::*};

use super::{chart::RatingChart, overview, themes::ThemeLink};
use crate::{
    app::chess::{
        overview::{Chart, Intent, Overview},
        runs::played,
    },
    chess::trainer::{ThemeScore, Totals, Trainer},
    i18n::{Words, number},
    ui::{
        chess::runs::{PuzzleTiles, RATED_ROUTE},
        saved::Saved,
        widgets::{Button, Empty, Icon, Look, Page, Problem, Section, Stat},
    },
};

const THEMES_SHOWN: usize = 3;

#[component]
pub fn Dashboard() -> impl IntoView {
    let overview = overview(Intent::ReadArchive);
    let failure = overview.select(Overview::failure);
    let figures =
        overview.select(|it| (it.totals.clone(), it.due, it.chart.clone(), it.best_rating));
    let on_retry = move || overview.send(Intent::Refresh);
    let content = move || match figures.get() {
        (totals, ..) if totals.tries == 0 => Either::Left(
            view! { <Empty icon=Icon::CHART message=t!(chess_dashboard_empty)><PlayRated /></Empty> },
        ),
        (totals, due, chart, best) => Either::Right(view! { <Report totals due chart best /> }),
    };
    view! {
        <Page title=t!(chess_dashboard) back="#/chess">
            {move || failure.get().map(|it| view! { <Problem message=it.words() on_retry /> })}
            {content}
        </Page>
    }
}

#[component]
fn PlayRated() -> impl IntoView {
    view! { <Button look=Look::Primary label=t!(chess_play_rated) href="#/chess/rated" /> }
}

#[component]
fn Report(
    totals: Totals,
    due: Option<usize>,
    chart: Option<Chart>,
    best: Option<u16>,
) -> impl IntoView {
    let (rating, tries) = (totals.rating(), totals.tries);
    let percent = u64::from(totals.won) * 100 / u64::from(tries);
    let (strongest, weakest) = totals.strongest_and_weakest(THEMES_SHOWN);
    let is_unranked = strongest.is_empty() && weakest.is_empty();
    let played = Saved::<Trainer>::open(Trainer::KEY).peek(|it| it.map(played::of_rated));
    let note = match totals.rated_between() {
        None => Some(t!(chess_only_rated)),
        Some(_) => rating.provisional.then(|| t!(chess_provisional)),
    };
    view! {
        <Section title=t!(chess_stat_rating)>
            <div class="stack">
                <dl class="stats">
                    <Stat label=t!(chess_stat_rating) value=rating.words() />
                    {best.map(|best| view! { <Stat label=t!(chess_stat_best) value=best.to_string() /> })}
                    <Stat label=t!(chess_stat_puzzles) value=number(tries.into()) />
                    <Stat label=t!(chess_stat_first_try) value=t!(chess_percent, percent = percent) />
                    <Stat label=t!(chess_stat_due) value=due.map_or("–".into(), |due| number(due as f64)) />
                </dl>
                {chart.map(|chart| view! { <RatingChart chart /> })}
                {note.map(|note| view! { <small>{note}</small> })}
                <div class="actions"><PlayRated /></div>
            </div>
        </Section>
        <RankedThemes title=t!(chess_strongest) scores=strongest />
        <RankedThemes title=t!(chess_weakest) scores=weakest />
        {is_unranked.then(|| view! { <p>{t!(chess_unranked)} " " <a href="#/chess/themes">{t!(chess_choose_theme)}</a></p> })}
        {played.filter(|it| !it.is_empty()).map(|played| view! {
            <section class="section"><h2>{t!(chess_latest_rated)}</h2><PuzzleTiles played route=RATED_ROUTE.into() /></section>
        })}
    }
}

#[component]
fn RankedThemes(title: String, scores: Vec<ThemeScore>) -> impl IntoView {
    let links = Vec::from_iter(
        scores
            .into_iter()
            .map(|score| view! { <ThemeLink score /> }),
    );
    (!links.is_empty()).then(|| view! { <section class="section"><h2>{title}</h2><ul class="chess-themes">{links}</ul></section> })
}
