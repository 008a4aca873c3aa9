//! The top of the chess front page: the one main action, and a card for each mode.

use leptos::prelude::*;

use super::overview;
use crate::{
    app::{
        chess::overview::Intent,
        daily::{Game, Stage},
    },
    chess::runs::{RunKind, Verdict},
    i18n::{Words, chess::cycle_score},
    platform::today,
    ui::{
        chess::{
            home::{Miniature, summary},
            runs::{self, CYCLES, SETS_ADDRESS, STORM, STREAK},
        },
        today::stage,
        widgets::{Icon, MainAction, ModeCard},
    },
};

const TARGET: Icon =
    Icon("M12 3.5a8.5 8.5 0 1 0 0 17a8.5 8.5 0 1 0 0-17M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8M12 12v.1");

#[component]
pub fn TrainerLinks() -> impl IntoView {
    let summary = Memo::new(|_| summary());
    let label = Signal::derive(move || match summary.read().started {
        true => t!(chess_continue),
        false => t!(chess_front_start),
    });
    let overview = overview(Intent::Refresh);
    let rated = overview.select(|it| match it.totals.rated_between() {
        Some(_) => t!(chess_link_rated, rating = it.totals.rating().words()),
        None => t!(chess_link_rated_new),
    });
    let daily = Signal::derive(|| match stage(Game::Chess, today()) {
        Some(Stage::Won) => t!(chess_link_daily_solved),
        _ => t!(chess_link_daily_open),
    });
    let review = overview.select(|it| match it.due {
        Some(count) => t!(chess_link_review, count = count),
        None => t!(chess_link_review_unknown),
    });
    let themes = overview.select(|it| match it.totals.strongest_and_weakest(1).1.first() {
        Some(weakest) => t!(chess_link_themes_weakest, theme = weakest.theme.words()),
        None => t!(chess_link_themes),
    });
    let dashboard = overview.select(|it| match it.totals.tries {
        0 => t!(chess_link_dashboard),
        tries => t!(chess_theme_score, won = it.totals.won, tried = tries),
    });
    let storm =
        Signal::derive(|| run_standing(RunKind::Storm).unwrap_or_else(|| t!(chess_link_storm)));
    let streak =
        Signal::derive(|| run_standing(RunKind::Streak).unwrap_or_else(|| t!(chess_link_streak)));
    let cycles = Signal::derive(|| cycles_standing().unwrap_or_else(|| t!(chess_link_cycles)));
    view! {
        <MainAction status=Signal::derive(move || summary.read().status.clone()) label href=Signal::derive(move || summary.read().href.clone())>
            <Miniature />
        </MainAction>
        <nav class="modes" aria-label=t!(chess_trainer_label)>
            <ModeCard href="#/chess/rated" icon=Icon::STAR name=t!(chess_mode_rated) note=rated />
            <ModeCard href="#/chess/daily" icon=Icon::CALENDAR name=t!(chess_link_daily) note=daily />
            <ModeCard href=runs::address(RunKind::Storm) icon=STORM name=t!(chess_mode_storm) note=storm />
            <ModeCard href=runs::address(RunKind::Streak) icon=STREAK name=t!(chess_mode_streak) note=streak />
            <ModeCard href=SETS_ADDRESS icon=CYCLES name=t!(chess_mode_cycles) note=cycles />
            <ModeCard href="#/chess/review" icon=Icon::RETRY name=t!(chess_mode_review) note=review />
            <ModeCard href="#/chess/themes" icon=TARGET name=t!(chess_themes) note=themes />
            <ModeCard href="#/chess/dashboard" icon=Icon::CHART name=t!(chess_dashboard) note=dashboard />
            <ModeCard href="#/chess/play/mistakes" icon=Icon::WARNING name=t!(mistakes_title) note=t!(mistakes_link) />
            <ModeCard href="#/chess/play/analysis" icon=Icon::SEARCH name=t!(analysis_title) note=t!(analysis_link) />
        </nav>
    }
}

fn run_standing(kind: RunKind) -> Option<String> {
    if let Some(run) = runs::begun(kind) {
        return Some(t!(chess_link_run_begun, count = run.count(Verdict::Solved)));
    }
    let best = runs::results().with(|it| it?.scores(kind)?.best(kind))?;
    Some(t!(chess_link_run_best, count = best.solved))
}

/// Of the newest set that has a cycle under way, or else of the newest.
fn cycles_standing() -> Option<String> {
    runs::results().with(|results| {
        let sets = results?.sets();
        let begun = sets
            .iter()
            .rev()
            .find_map(|set| Some((set, runs::begun(set.kind())?)));
        Some(match (begun, &sets.last()?.cycles.scores[..]) {
            (Some((set, run)), _) => t!(
                chess_cycle_under_way,
                number = set.cycles.scores.len() + 1,
                done = run.marks.len(),
                count = set.puzzles.len()
            ),
            (None, all @ [.., last]) => t!(
                chess_cycle_last,
                number = all.len(),
                score = cycle_score(last)
            ),
            (None, []) => t!(chess_cycle_none),
        })
    })
}
