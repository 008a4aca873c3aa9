//! Chess on the Progress page: the rating, its chart and the bests.

use leptos::{either::Either, prelude::*};

use super::{chart::RatingChart, overview};
use crate::{
    app::chess::overview::{Intent, Overview},
    chess::runs::RunKind,
    i18n::{Words, number},
    ui::{
        chess::runs::results,
        widgets::{Button, Problem, Section, Stat},
    },
};

#[component]
pub fn ProgressSection() -> impl IntoView {
    let overview = overview(Intent::Refresh);
    let failure = overview.select(Overview::failure);
    let on_retry = move || overview.send(Intent::Refresh);
    let figures = overview.select(|it| (it.totals.clone(), it.best_rating, it.chart.clone()));
    let best_of =
        |kind| results().with(|it| Some(number(it?.scores(kind)?.best(kind)?.solved.into())));
    let content = move || {
        let (totals, best, chart) = figures.get();
        if totals.tries == 0 {
            return Either::Left(view! {
                <p class="muted">{t!(chess_progress_empty)}</p>
                <Button label=t!(chess_play_rated) href="#/chess/rated" />
            });
        }
        let rating = totals.rated_between().map(|_| totals.rating().words());
        let is_unrated = rating.is_none();
        let stats = [
            (t!(chess_stat_rating), rating),
            (t!(chess_stat_best_rating), best.map(|it| it.to_string())),
            (t!(chess_stat_puzzles), Some(number(totals.tries.into()))),
            (t!(chess_stat_best_storm), best_of(RunKind::Storm)),
            (t!(chess_stat_best_streak), best_of(RunKind::Streak)),
        ];
        let stat = |(label, value): (String, Option<String>)| {
            value.map(|value| view! { <Stat label value /> })
        };
        Either::Right(view! {
            <dl class="stats">{stats.into_iter().filter_map(stat).collect_view()}</dl>
            {chart.map(|chart| view! { <RatingChart chart /> })}
            {is_unrated.then(|| view! { <small>{t!(chess_only_rated)}</small> })}
            <Button label=t!(chess_dashboard) href="#/chess/dashboard" />
        })
    };
    view! {
        <div data-game="chess">
            <Section title=t!(game_chess)>
                {move || failure.get().map(|it| view! { <Problem message=it.words() on_retry /> })}
                {content}
            </Section>
        </div>
    }
}
