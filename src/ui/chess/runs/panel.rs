//! What a run's screen says: the score and the clock, the prompt, the tally and the last card.

use leptos::{either::Either, prelude::*};

use super::{played::verdict_icon, results_address};
use crate::{
    app::chess::runs::{Ending, Intent, News, RunPlay},
    chess::{
        play::{Mark, Note, Prompt, Session},
        runs::{Run, RunKind, Verdict},
    },
    common::time::format_duration,
    i18n::{self, Words, number},
    ui::{
        chess::{
            board::picture,
            moves::{shown_text, with_figurines},
        },
        runner::Runner,
        widgets::{Button, Icon, Look, Meter, ResultCard, Stat},
    },
};

const LOW_SECONDS: u64 = 15;
const MARKS_SHOWN: usize = 12;

#[component]
pub fn StatusLine(run: Runner<RunPlay>, kind: RunKind) -> impl IntoView {
    let solved = run.select(|it| it.run.count(Verdict::Solved));
    let place = run.select(|it| {
        (
            it.number(),
            it.set
                .as_ref()
                .map(|set| (set.cycles.scores.len() + 1, set.puzzles.len())),
        )
    });
    let best = run.select(|it| it.best.map(|best| best.solved));
    let score = move || match place.get() {
        (_, Some((cycle, _))) => t!(chess_cycle_number, number = cycle),
        _ => t!(chess_run_solved, count = solved.get()),
    };
    let beside = move || match place.get() {
        (number, Some((_, count))) => t!(chess_standing_place, number = number, count = count),
        _ => best
            .get()
            .map_or(String::new(), |count| t!(chess_run_best, count = count)),
    };
    view! {
        <p class="chess-status chess-run-status">
            <strong>{score}</strong>
            <span>{beside}</span>
            {(kind == RunKind::Storm).then(|| view! { <Clock run /> })}
        </p>
    }
}

#[component]
fn Clock(run: Runner<RunPlay>) -> impl IntoView {
    let seconds = run.select(RunPlay::seconds_left);
    let news = run.select(|it| it.news.filter(|_| it.ending.is_none()));
    let change = move || match news.get() {
        Some(News::Bonus(seconds)) => t!(chess_seconds_gained, count = seconds),
        Some(News::Missed) => t!(chess_seconds_lost, count = Run::MISS_SECONDS),
        _ => String::new(),
    };
    view! {
        <b class="change" class:lost=move || news.get() == Some(News::Missed)>{change}</b>
        <b class="clock" role="timer" aria-label=t!(chess_time_left) class:low=move || { seconds.get() <= LOW_SECONDS }>
            {move || format_duration(seconds.get() * 1000)}
        </b>
    }
}

/// In Storm the next puzzle is up at once, so the emblem tells if the last one was missed.
#[component]
pub fn PromptPanel(run: Runner<RunPlay>, kind: RunKind) -> impl IntoView {
    let prompt = run.select(|it| it.session().map(Session::prompt));
    let king = run.select(|it| Some(picture(it.session()?.puzzle().player().king())));
    let (has_begun, news) = (
        run.select(|it| it.run.has_begun()),
        run.select(|it| it.news),
    );
    let class = move || match (prompt.read().as_ref().and_then(Prompt::mark), news.get()) {
        (Some(Mark::Right), _) => "chess-prompt right",
        (Some(Mark::Wrong), _) | (_, Some(News::Missed)) => "chess-prompt wrong",
        _ => "chess-prompt",
    };
    let heading =
        move || (prompt.read().as_ref()).map_or_else(|| t!(chess_setting_up), i18n::chess::heading);
    let detail = move || match (prompt.read().as_ref(), news.get(), kind) {
        (None, ..) => String::new(),
        (Some(Prompt::Shown), ..) => t!(chess_cycle_shown),
        (_, Some(News::Missed), RunKind::Storm) => t!(chess_storm_missed),
        (Some(Prompt::Turn(_, Note::Task(None))), _, RunKind::Storm) if !has_begun.get() => {
            t!(chess_storm_start)
        }
        (Some(Prompt::Turn(_, Note::Task(None))), _, RunKind::Streak) if !has_begun.get() => {
            t!(chess_streak_start)
        }
        (Some(prompt), ..) => i18n::chess::detail(prompt),
    };
    view! {
        <section class=class aria-label=t!(chess_prompt_label)>
            <span class="emblem">
                <img alt="" src=move || king.get() />
                {Icon::CHECK.view()}
                {Icon::CLOSE.view()}
            </span>
            <div class="words" tabindex="0">
                <h2>{move || with_figurines(&heading())}</h2>
                <p>{move || shown_text(i18n::chess::Text::of_prompt(prompt.read().as_ref(), detail()))}</p>
            </div>
        </section>
    }
}

/// How the latest puzzles went, and in Storm the way to the next bonus.
#[component]
pub fn Tally(run: Runner<RunPlay>, kind: RunKind) -> impl IntoView {
    let marks = run.select(|it| {
        let numbered = it.run.marks.iter().map(|mark| mark.0).enumerate();
        Vec::from_iter(
            numbered
                .rev()
                .filter(|(_, it)| *it != Verdict::Gone)
                .take(MARKS_SHOWN),
        )
    });
    let counts = run.select(|it| (it.run.count(Verdict::Solved), it.run.count(Verdict::Missed)));
    let (combo, has_skip) = (
        run.select(|it| (it.run.combo, it.run.next_bonus())),
        run.select(|it| it.run.has_skip()),
    );
    let label = move || {
        t!(
            chess_run_tally,
            solved = counts.get().0,
            missed = counts.get().1
        )
    };
    let note = move || match (kind, combo.get()) {
        (RunKind::Storm, (count, Some((goal, seconds)))) => t!(
            chess_combo_next,
            count = count,
            goal = goal,
            seconds = seconds
        ),
        (RunKind::Storm, (count, None)) => t!(chess_combo, count = count),
        (RunKind::Streak, _) => t!(chess_skips_left, count = u8::from(has_skip.get())),
        (RunKind::Cycle(_), _) => label(),
    };
    let fraction = run.select(|it| match (&it.set, it.run.next_bonus()) {
        (Some(set), _) => it.run.marks.len() as f64 / set.puzzles.len().max(1) as f64,
        (None, next) => next.map_or(1.0, |(goal, _)| f64::from(it.run.combo) / f64::from(goal)),
    });
    let meter_label = if kind.is_cycle() {
        t!(chess_cycle_progress)
    } else {
        t!(chess_combo_progress)
    };
    view! {
        <div class="chess-tally">
            <small>{note}</small>
            <div class="marks" role="img" aria-label=label>
                <For each=move || marks.get() key=|&(index, verdict)| (index, verdict as u8) children=|(_, verdict)| verdict_icon(verdict) />
            </div>
            {(kind != RunKind::Streak).then(|| view! { <Meter label=meter_label fraction /> })}
        </div>
    }
}

#[component]
pub fn EndCard(run: Runner<RunPlay>, kind: RunKind) -> impl IntoView {
    let ending = run.select(|it| it.ending);
    move || {
        let Ending {
            cause,
            score,
            is_best,
        } = ending.get()?;
        let badge = if is_best {
            t!(chess_new_best)
        } else {
            String::new()
        };
        let (again, stats) = match kind {
            RunKind::Cycle(_) => (
                t!(chess_next_cycle),
                Either::Left(view! {
                    <Stat label=t!(chess_stat_time) value=format_duration(score.millis) badge />
                    <Stat label=t!(chess_stat_accuracy) value=t!(chess_percent, percent = score.percent()) />
                }),
            ),
            _ => (
                t!(chess_play_again),
                Either::Right(view! {
                    <Stat label=t!(chess_stat_solved) value=number(score.solved.into()) badge />
                    {(score.hardest > 0).then(|| view! { <Stat label=t!(chess_stat_hardest) value=score.hardest.to_string() /> })}
                }),
            ),
        };
        let title = if kind.is_cycle() {
            t!(chess_cycle_finished)
        } else {
            cause.words()
        };
        let comparison = run.peek(RunPlay::comparison)?.words();
        Some(view! {
            <ResultCard title>
                <dl class="stats chess-run-stats" class:chess-unfinished=score.solved == 0>{stats}</dl>
                <p class="comparison">{comparison}</p>
                <div class="actions chess-run-actions">
                    <Button look=Look::Primary label=again on_press=move || run.send(Intent::Open) />
                    <Button label=t!(chess_look_through) href=results_address(kind) />
                </div>
            </ResultCard>
        })
    }
}
