//! Sudoku's part of the Progress page: times by level, and the techniques learned.

use leptos::prelude::*;

use super::{HISTORY_HREF, TECHNIQUES_HREF, techniques::solid_of_all};
use crate::{
    app::sudoku::BOARD_HREF,
    common::time::format_duration,
    i18n::{self, Words},
    sudoku::{
        Level,
        play::{Archive, History, Statistics, Totals},
    },
    ui::{
        saved::Saved,
        widgets::{Button, Icon, Look, Meter, Section},
    },
};

/// The levels with a game in the history. Reactive.
fn levels_played() -> Vec<(Level, Statistics)> {
    let archive = Saved::<Archive>::open(Archive::KEY).with_or_default(Clone::clone);
    Saved::<History>::open(History::KEY).with_or_default(|history| {
        let of = |level| history.statistics(Some(level), &archive, Totals::default());
        let levels = Level::all().map(|level| (level, of(level)));
        levels.filter(|it| it.1.games > 0).collect()
    })
}

#[component]
pub fn ProgressSection() -> impl IntoView {
    let times = || match levels_played() {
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
