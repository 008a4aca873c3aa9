//! A finished game's debrief: the replay beside what it needed, its waits, errors and hints.

use std::sync::Arc;

use leptos::{html, prelude::*};

use super::{board::Board, drill_href, history_href, lesson_href};
use crate::{
    app::sudoku::{
        BOARD_HREF,
        debrief::{Debrief, Finished, Intent},
    },
    common::time::{Timestamp, format_duration},
    i18n::{
        self, Words,
        sudoku::{
            coach::{frame_caption, step_name},
            variant_play::level_name,
        },
    },
    jobs::{self, sudoku_coach::Analyse},
    sudoku::{
        Technique,
        coach::{Analysis, Find, Incident, IncidentKind},
    },
    ui::{
        runner::Runner,
        widgets::{Button, Empty, Icon, Loading, Look, Page, Problem, Section, Stat},
    },
};

const WAITS_LISTED: usize = 3;

#[component]
pub fn DebriefPage(finished_at: Option<Timestamp>) -> impl IntoView {
    let debrief = Runner::new(Debrief::default(), |(game, log), _| async move {
        Intent::Analysed(jobs::run(Analyse(game, log)).await)
    });
    debrief.send(Intent::Open(finished_at));
    let content = match debrief.peek(|it| it.game().cloned()) {
        Some(game) => view! { <Report debrief game /> }.into_any(),
        None => view! {
            <Empty icon=Icon::CHART message=t!(sudoku_debrief_none)>
                <Button look=Look::Primary label=t!(sudoku_play) href=BOARD_HREF />
            </Empty>
        }
        .into_any(),
    };
    let kind = debrief.peek(|it| it.game()?.kind());
    let back = finished_at.map_or(BOARD_HREF.into(), |_| history_href(kind));
    view! { <Page title=t!(sudoku_debrief) back wide=true>{content}</Page> }
}

#[component]
fn Report(debrief: Runner<Debrief>, game: Arc<Finished>) -> impl IntoView {
    let (record, incidents) = (&game.record, game.replay.incidents());
    let has_moves = game.replay.last_frame() > 0;
    let is_hint = |it: &&Incident| matches!(it.kind, IncidentKind::Hint(_));
    let hints = has_moves.then(|| incidents.iter().filter(is_hint).count());
    let limit = match has_moves {
        false => Some(t!(sudoku_debrief_no_log)),
        true => record.log.is_full().then(|| {
            let end = game.replay.millis_at(game.replay.last_frame());
            t!(sudoku_debrief_log_full, time = format_duration(end))
        }),
    };
    let replay = NodeRef::<html::Div>::new();
    let show = Callback::new(move |frame| {
        debrief.send(Intent::Show(frame));
        replay.get_untracked().inspect(|it| it.scroll_into_view());
    });
    let analysis = debrief.select(|it| it.analysis().cloned());
    let found = move |view: fn(Analysis, Callback<usize>) -> AnyView| {
        move || Some(view(analysis.get()?.ok()?, show))
    };
    let verdict = move || {
        match analysis.get() {
        None => view! { <Loading label=t!(sudoku_debrief_working) /> }.into_any(),
        Some(Err(failure)) => view! { <Problem message=failure.words() on_retry=move || debrief.send(Intent::Analyse) /> }.into_any(),
        Some(Ok(analysis)) => held_longest(&analysis),
    }
    };
    let heading = t!(
        sudoku_debrief_heading,
        level = level_name(game.kind(), record.level),
        date = i18n::date(record.completed_at)
    );
    let (time, errors) = (format_duration(record.time), record.errors.to_string());
    let has_conflicts = record.errors > 0;
    view! {
        <div class="sudoku-debrief">
            <div class="card stack summary">
                <h2>{heading}</h2>
                <dl class="stats">
                    <Stat label=t!(sudoku_time) value=time />
                    <Stat label=t!(sudoku_errors) value=errors />
                    {hints.map(|count| view! { <Stat label=t!(sudoku_debrief_hints) value=count.to_string() /> })}
                </dl>
                {limit.map(|text| view! { <p class="muted">{text}</p> })}
                {verdict}
            </div>
            <div class="stack replay" node_ref=replay>
                <div class="sudoku-figure"><Board picture=debrief.select(Debrief::picture) label=t!(sudoku_debrief_board) /></div>
                {has_moves.then(|| view! { <ReplayControls debrief game=game.clone() /> })}
            </div>
            <div class="stack">
                {found(time_spent)}
                {(has_moves && !(has_conflicts && incidents.is_empty())).then(|| incident_list(&incidents, show))}
                {found(|analysis, _| needed(&analysis))}
            </div>
        </div>
    }
}

fn held_longest(analysis: &Analysis) -> AnyView {
    let held = analysis.longest_waits(1).pop().map(|find| {
        let Find {
            found, wait_millis, ..
        } = find;
        let text = t!(
            sudoku_debrief_longest,
            time = format_duration(wait_millis),
            cell = found.cell.to_string(),
            digit = found.digit.to_string(),
            step = step_name(find.technique)
        );
        view! { <p>{text}</p> }
    });
    let drill = analysis.technique_to_drill().map(|it| {
        view! { <Button look=Look::Primary label=t!(sudoku_drill_named, technique = it.words()) href=drill_href(it) /> }
    });
    (held, drill).into_any()
}

#[component]
fn ReplayControls(debrief: Runner<Debrief>, game: Arc<Finished>) -> impl IntoView {
    let (frame, is_playing) = (
        debrief.select(Debrief::frame),
        debrief.select(Debrief::is_playing),
    );
    let last = game.replay.last_frame();
    let caption = Memo::new(move |_| frame_caption(&game.replay, frame.get()));
    let slide = move |event| {
        debrief.send(Intent::Show(
            event_target_value(&event).parse().unwrap_or(0),
        ))
    };
    let (label, icon) = (
        move || {
            if is_playing.get() {
                t!(sudoku_replay_pause)
            } else {
                t!(sudoku_replay_play)
            }
        },
        move || {
            if is_playing.get() {
                Icon::PAUSE
            } else {
                Icon::PLAY
            }
            .view()
        },
    );
    view! {
        <div class="sudoku-replay" role="group" aria-label=t!(sudoku_replay_controls)>
            <div class="row">
                <button type="button" class="button icon-only" aria-label=label title=label on:click=move |_| debrief.send(Intent::PlayOrPause)>{icon}</button>
                <Button look=Look::Icon icon=Icon::BACK label=t!(sudoku_replay_back)
                    disabled=Signal::derive(move || frame.get() == 0) on_press=move || debrief.send(Intent::Step(-1)) />
                <input type="range" min="0" max=last.to_string() aria-label=t!(sudoku_replay_move) aria-valuetext=move || caption.get()
                    prop:value=move || frame.get().to_string() on:input=slide />
                <Button look=Look::Icon icon=Icon::FORWARD label=t!(sudoku_replay_forward)
                    disabled=Signal::derive(move || frame.get() == last) on_press=move || debrief.send(Intent::Step(1)) />
            </div>
            <p aria-live=move || if is_playing.get() { "off" } else { "polite" }>{move || caption.get()}</p>
        </div>
    }
}

/// A line that shows its moment in the replay.
fn moment(time: u64, text: String, frame: usize, show: Callback<usize>) -> impl IntoView {
    view! {
        <li>
            <button type="button" class="button quiet" on:click=move |_| show.run(frame)>
                <strong>{format_duration(time)}</strong>
                <span>{text}</span>
                {Icon::EYE.view()}
            </button>
        </li>
    }
}

fn time_spent(analysis: Analysis, show: Callback<usize>) -> AnyView {
    let waits = analysis.longest_waits(WAITS_LISTED);
    let Some(longest) = waits.first().map(|it| it.wait_millis) else {
        return ().into_any();
    };
    let bars = |wanted: bool| {
        let finds = analysis.finds.iter().enumerate();
        let bar = |(index, find): (usize, &Find)| {
            format!(
                "M{index}.1 100v-{}h.8V100z",
                (find.wait_millis * 100 / longest).max(1)
            )
        };
        (finds
            .filter(|(_, find)| waits.contains(find) == wanted)
            .map(bar))
        .collect::<String>()
    };
    let (usual, long, frame) = (
        bars(false),
        bars(true),
        format!("0 0 {} 100", analysis.finds.len()),
    );
    let sums = analysis
        .time_by_technique()
        .into_iter()
        .map(|(technique, millis, count)| {
            let sum = t!(
                sudoku_debrief_time_for,
                time = format_duration(millis),
                count = count
            );
            view! { <div><dt>{step_name(technique)}</dt><dd>{sum}</dd></div> }
        });
    let sums = sums.collect_view();
    let listed = waits
        .iter()
        .map(|find| moment(find.wait_millis, find.words(), find.frame, show))
        .collect_view();
    view! {
        <Section title=t!(sudoku_debrief_time)>
            <figure class="sudoku-waits">
                <svg viewBox=frame preserveAspectRatio="none" aria-hidden="true"><path d=usual /><path class="long" d=long /></svg>
                <figcaption class="muted">{t!(sudoku_debrief_chart)}</figcaption>
            </figure>
            <dl class="facts">{sums}</dl>
            <h3>{t!(sudoku_debrief_waits)}</h3>
            <ul class="sudoku-moments">{listed}</ul>
        </Section>
    }
    .into_any()
}

fn incident_list(incidents: &[Incident], show: Callback<usize>) -> AnyView {
    let row = |it: &Incident| moment(it.millis, it.kind.words(), it.frame, show);
    let content = match incidents {
        [] => view! { <p>{t!(sudoku_debrief_clean)}</p> }.into_any(),
        _ => view! { <ul class="sudoku-moments">{incidents.iter().map(row).collect_view()}</ul> }
            .into_any(),
    };
    view! { <Section title=t!(sudoku_debrief_incidents)>{content}</Section> }.into_any()
}

fn needed(analysis: &Analysis) -> AnyView {
    let row = |&(technique, count): &(Technique, usize)| {
        view! {
            <li>
                <a class="button quiet" href=lesson_href(technique)>
                    <span>{technique.words()}</span>
                    <small>{t!(sudoku_debrief_times, count = count)}</small>
                </a>
            </li>
        }
    };
    view! {
        <section class="section">
            <h2>{t!(sudoku_debrief_needed)}</h2>
            <ul class="card sudoku-list">{analysis.needed.iter().map(row).collect_view()}</ul>
        </section>
    }
    .into_any()
}
