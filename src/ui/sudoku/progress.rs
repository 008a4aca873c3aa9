//! Sudoku's part of the Progress page: times by level, and the techniques learned.

use leptos::prelude::*;

use super::{HISTORY_HREF, TECHNIQUES_HREF, techniques::solid_of_all};
use crate::{
    app::sudoku::BOARD_HREF,
    common::time::format_duration,
    i18n::{self, Words},
    jobs::{self, sudoku_archive::SumArchived},
    platform::Task,
    sudoku::{
        Level,
        play::{Archive, History, Statistics, Totals},
    },
    ui::{
        saved::Saved,
        widgets::{Button, Icon, Look, Meter, Section},
    },
};

/// The games that have left the history, by level. Nothing, if the database could not be read.
fn archived_by_level() -> RwSignal<Option<Vec<Totals>>> {
    let (archived, summing) = (RwSignal::new(Some(Vec::new())), Task::new());
    Effect::new(move || {
        let job = SumArchived {
            levels: Level::all().map(Some).collect(),
            except: Saved::<History>::open(History::KEY).with_or_default(History::ids),
        };
        match Saved::<Archive>::open(Archive::KEY).with(|it| it.is_some()) {
            true => summing.run(async move { archived.set(jobs::run(job).await.ok()) }),
            false => archived.set(Some(Vec::new())),
        }
    });
    archived
}

/// The levels with a finished game. Reactive.
fn levels_played(archived: &[Totals]) -> Vec<(Level, Statistics)> {
    let archive = Saved::<Archive>::open(Archive::KEY).with_or_default(Clone::clone);
    Saved::<History>::open(History::KEY).with_or_default(|history| {
        let levels = Level::all().enumerate().map(|(index, level)| {
            let older = archived.get(index).copied().unwrap_or_default();
            (level, history.statistics(Some(level), &archive, older))
        });
        levels.filter(|it| it.1.games > 0).collect()
    })
}

#[component]
pub fn ProgressSection() -> impl IntoView {
    let archived = archived_by_level();
    let is_unread = move || archived.read().is_none();
    let played = Memo::new(move |_| levels_played(&archived.get().unwrap_or_default()));
    let times = move || match played.get() {
        levels if levels.is_empty() => view! {
            <p>{t!(sudoku_history_empty)}</p>
            <Button look=Look::Primary label=t!(sudoku_play) href=BOARD_HREF />
        }
        .into_any(),
        levels => view! {
            <TimesByLevel levels />
            <Button icon=Icon::CHART label=t!(sudoku_history_title) href=HISTORY_HREF />
        }
        .into_any(),
    };
    let learned = Memo::new(|_| solid_of_all());
    let fraction = Signal::derive(move || learned.get().0 as f64 / learned.get().1 as f64);
    view! {
        <Section title=t!(game_sudoku)>
            {times}
            {move || is_unread().then(|| view! { <p class="muted">{t!(sudoku_archive_unread)}</p> })}
            <div>
                <p class="muted">{move || t!(sudoku_solid_count, solid = learned.get().0, count = learned.get().1)}</p>
                <Meter label=t!(sudoku_rank_solid) fraction />
            </div>
            <Button icon=Icon::HINT label=t!(sudoku_techniques) href=TECHNIQUES_HREF />
        </Section>
    }
}

#[component]
fn TimesByLevel(levels: Vec<(Level, Statistics)>) -> impl IntoView {
    let time = |time: Option<u64>| time.map_or_else(|| t!(sudoku_none_yet), format_duration);
    let row = |(level, it): (Level, Statistics)| {
        view! {
            <tr>
                <th scope="row">{level.words()}</th>
                <td>{i18n::number(it.games as f64)}</td>
                <td>{time(it.best_time)}</td>
                <td>{time(it.average_time)}</td>
            </tr>
        }
    };
    let headings = [
        t!(sudoku_level),
        t!(sudoku_progress_wins),
        t!(sudoku_best),
        t!(sudoku_progress_average),
    ];
    view! {
        <table class="sudoku-times" aria-label=t!(sudoku_progress_times)>
            <thead><tr>{Vec::from(headings.map(|text| view! { <th scope="col">{text}</th> }))}</tr></thead>
            <tbody>{levels.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
