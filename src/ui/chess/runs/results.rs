//! The bests of a kind of run, the puzzles of its last one, and its scores over time.

use leptos::{either::Either, prelude::*};

use super::{PuzzleTiles, SETS_ADDRESS, address, begun, new_set::editor, parent_address, results};
use crate::{
    app::chess::runs::{
        Stop,
        played::{Played, of_last_run},
        sets::Intent,
    },
    chess::runs::{RunKind, Score, Scores},
    common::time::format_duration,
    i18n::chess::collection_title,
    i18n::{
        Words,
        chess::{cycle_score, run_rules},
        date, number,
    },
    ui::widgets::{Button, Confirm, Empty, Icon, Look, Meter, Page, Section, Stat},
};

const RUNS_SHOWN: usize = 20;

#[component]
pub fn ResultsPage(kind: RunKind) -> impl IntoView {
    let saved = results();
    let report = Memo::new(move |_| {
        saved.with_or_default(|it| {
            let set = it
                .set(kind)
                .map(|set| (collection_title(&set.collection, &set.title), set.words()));
            Some((it.scores(kind)?.clone(), of_last_run(it, kind), set))
        })
    });
    let content = move || match report.get() {
        Some((scores, played, set)) => Either::Left(view! { <Report kind scores played set /> }),
        None => Either::Right(view! {
            <Empty icon=Icon::LIST message=Stop::NoSet.words()>
                <Button look=Look::Primary label=t!(chess_your_sets) href=SETS_ADDRESS />
            </Empty>
        }),
    };
    view! { <Page title=kind.words() back=parent_address(kind)>{content}</Page> }
}

#[component]
fn Report(
    kind: RunKind,
    scores: Scores,
    played: Vec<Played>,
    /// A set's title, and what it holds.
    set: Option<(String, String)>,
) -> impl IntoView {
    let has_scores = !scores.scores.is_empty();
    let label = move || match (begun(kind), kind) {
        (Some(_), _) => t!(chess_continue),
        _ if !has_scores => t!(chess_start),
        (_, RunKind::Cycle(_)) => t!(chess_next_cycle),
        _ => t!(chess_play_again),
    };
    let (title, about) = set.unwrap_or_else(|| (t!(chess_your_bests), run_rules(kind)));
    let misses = Vec::from_iter(played.iter().filter(|it| it.is_unsolved()).cloned());
    let has_miss = scores.scores.last().is_some_and(|last| last.missed > 0);
    let (route, bests) = (kind.route(), bests(kind, &scores));
    let history = has_scores.then(|| match kind {
        RunKind::Cycle(_) => Either::Left(view! { <Cycles scores=scores.scores /> }),
        _ => Either::Right(view! { <Runs scores=scores.scores /> }),
    });
    let (cycles, runs) = if kind.is_cycle() {
        (history, None)
    } else {
        (None, history)
    };
    view! {
        <Section title>
            {has_scores.then(|| view! { <dl class="stats">{bests}</dl> })}
            <small>{about}</small>
            <div class="actions"><Button look=Look::Primary label href=address(kind) /></div>
        </Section>
        {cycles}
        {(!misses.is_empty()).then(|| view! {
            <section class="section">
                <h2>{t!(chess_misses_title)}</h2>
                <PuzzleTiles played=misses route=format!("{route}/misses") with_diagrams=true />
                {has_miss.then(|| view! { <p class="chess-aside muted">{t!(chess_misses_in_review)}</p> })}
            </section>
        })}
        {(!played.is_empty()).then(|| view! {
            <section class="section">
                <h2>{if kind.is_cycle() { t!(chess_last_cycle) } else { t!(chess_last_run) }}</h2>
                <PuzzleTiles played route=format!("{route}/puzzles") />
            </section>
        })}
        {runs}
        {kind.is_cycle().then(|| view! { <DeleteSet kind /> })}
    }
}

fn bests(kind: RunKind, scores: &Scores) -> impl IntoView + use<> {
    let best = scores.best(kind);
    let hardest = scores.hardest().filter(|it| it.hardest > 0);
    let combo = scores.longest_combo().filter(|_| kind == RunKind::Storm);
    let stats = match kind {
        RunKind::Cycle(_) => vec![
            (t!(chess_stat_best_cycle), best.as_ref().map(cycle_score)),
            (
                t!(chess_stat_first_cycle),
                scores.scores.first().map(cycle_score),
            ),
        ],
        _ => vec![
            (
                t!(chess_stat_most_solved),
                best.map(|it| number(it.solved.into())),
            ),
            (
                t!(chess_stat_longest_combo),
                combo.map(|it| number(it.longest_combo.into())),
            ),
            (
                t!(chess_stat_hardest),
                hardest.map(|it| it.hardest.to_string()),
            ),
        ],
    };
    let stat = |(label, value): (String, Option<String>)| {
        value.map(|value| view! { <Stat label value /> })
    };
    stats.into_iter().filter_map(stat).collect_view()
}

/// Each bar is a cycle's time against the slowest.
#[component]
fn Cycles(scores: Vec<Score>) -> impl IntoView {
    let slowest = scores.iter().map(|it| it.millis).max().unwrap_or(0).max(1);
    let row = |(index, score): (usize, Score)| {
        view! {
            <tr>
                <th scope="row">{number((index + 1) as f64)} " " <small>{date(score.ended_at)}</small></th>
                <td>
                    {format_duration(score.millis)}
                    <Meter label=t!(chess_stat_time) fraction={score.millis as f64 / slowest as f64} />
                </td>
                <td>{t!(chess_percent, percent = score.percent())}</td>
            </tr>
        }
    };
    let rows = scores.into_iter().enumerate().map(row).collect_view();
    let columns = [
        t!(chess_column_cycle),
        t!(chess_stat_time),
        t!(chess_stat_accuracy),
    ];
    view! { <Table title=t!(chess_by_cycle) columns>{rows}</Table> }
}

#[component]
fn Runs(scores: Vec<Score>) -> impl IntoView {
    let row = |score: Score| {
        view! {
            <tr>
                <th scope="row"><small>{date(score.ended_at)}</small></th>
                <td>{number(score.solved.into())}</td>
                <td>{t!(chess_percent, percent = score.percent())}</td>
            </tr>
        }
    };
    let rows = scores
        .into_iter()
        .rev()
        .take(RUNS_SHOWN)
        .map(row)
        .collect_view();
    let columns = [
        t!(chess_column_date),
        t!(chess_stat_solved),
        t!(chess_stat_accuracy),
    ];
    view! { <Table title=t!(chess_latest_runs) columns>{rows}</Table> }
}

#[component]
fn Table(title: String, columns: [String; 3], children: Children) -> impl IntoView {
    let head = columns
        .into_iter()
        .map(|name| view! { <th scope="col">{name}</th> })
        .collect_view();
    view! {
        <Section title>
            <table class="chess-scores">
                <thead><tr>{head}</tr></thead>
                <tbody>{children()}</tbody>
            </table>
        </Section>
    }
}

#[component]
fn DeleteSet(kind: RunKind) -> impl IntoView {
    let (editor, confirming) = (editor(), RwSignal::new(false));
    view! {
        <Button icon=Icon::TRASH label=t!(chess_delete_set) on_press=move || confirming.set(true) />
        <Confirm
            open=confirming
            title=t!(chess_delete_set_question)
            message=t!(chess_delete_set_warning)
            action=t!(library_delete)
            on_confirm=move || editor.send(Intent::Delete(kind))
        />
    }
}
