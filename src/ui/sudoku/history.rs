//! Finished games: their statistics, a chart, and a table that sorts.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    BOARD_HREF, chart, counted,
    documents::{archive, history, prefer, preference},
    level_title, offer,
};
use crate::{
    common::time::format_duration,
    jobs::{self, sudoku_archive::SumArchived},
    sudoku::{
        Level,
        play::{History, Named, Order, Record, SortBy, Totals},
    },
    ui::{
        platform::{Task, format_date, sleep},
        widgets::{Button, Empty, Icon, Look, Page, Stat, live, watch},
    },
};

/// Rows are added this many at a time, so that a long history never holds up a frame for long.
const BATCH: usize = 40;

const ARROW: Icon = Icon("M12 5v14M6.5 13.5L12 19l5.5-5.5");

pub fn screen() -> AnyView {
    let level = Memo::new(|_| preference(|it| it.filter_level));
    let any = Memo::new(move |_| {
        history().with_or_default(|history| history.at(level.get()).next().is_some())
    });
    let content = move || {
        match any.get() {
        true => vec![summary(level), table(level)].into_any(),
        false => view! {
            <Empty icon=Icon::CHART message="No finished games to show. Solve a puzzle, and its time will be here.">
                <Button look=Look::Primary label="Play Sudoku" href=BOARD_HREF />
            </Empty>
        }
        .into_any(),
    }
    };
    view! { <Page title="Sudoku history" back=BOARD_HREF>{filter(level)} {live(content)}</Page> }
        .into_any()
}

fn filter(chosen: Memo<Option<Level>>) -> AnyView {
    let option = move |level: Option<Level>| {
        let (value, label) = (
            level.map_or(0, Level::get).to_string(),
            level.map_or("All levels".into(), level_title),
        );
        view! { <option value=value prop:selected=move || chosen.get() == level>{label}</option> }
    };
    let choose = |event| {
        prefer(|it| it.filter_level = event_target_value(&event).parse().ok().and_then(Level::new))
    };
    view! {
        <label class="field">
            <span>"Show"</span>
            <select aria-label="Show level" on:change=choose>{[None].into_iter().chain(Level::all().map(Some)).map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}

fn summary(level: Memo<Option<Level>>) -> AnyView {
    let archived = archived(level);
    let older = move || {
        let games = counted(archived.get().games, "older game");
        format!("These figures include {games} from the archive.")
    };
    let content = move || {
        let (level, archive) = (level.get(), archive().with_or_default(Clone::clone));
        let (stats, times) = history().with_or_default(|history| {
            (
                history.statistics(level, &archive, archived.get()),
                history
                    .at(level)
                    .map(|record| record.time)
                    .collect::<Vec<_>>(),
            )
        });
        let time = |time: Option<u64>| time.map_or("None yet".into(), format_duration);
        let tenths = (stats.average_errors.unwrap_or_default() * 10.0).round() as u64;
        let figures = [
            ("Games played", stats.games.to_string()),
            ("Best time", time(stats.best_time)),
            ("Average time", time(stats.average_time)),
            ("Average errors", format!("{}.{}", tenths / 10, tenths % 10)),
        ];
        let figures = figures
            .into_iter()
            .map(|(label, value)| view! { <Stat label value /> });
        view! { <dl class="stats sudoku-figures">{figures.collect_view()}</dl> {chart::times(&times)} }
    };
    view! {
        <div class="card stack">{live(content)} <p class="muted" hidden=move || archived.get().games == 0>{live(older)}</p></div>
    }
    .into_any()
}

fn table(level: Memo<Option<Level>>) -> AnyView {
    let sorting = Memo::new(|_| preference(|it| (it.sort_by, it.sort_order)));
    let heading = move |&(column, _, label): &(SortBy, &str, &'static str)| {
        let order = move || {
            Some(sorting.get())
                .filter(|&(by, _)| by == column)
                .map(|(_, order)| order)
        };
        let sort = move || {
            let order = match (order(), column) {
                (Some(Order::Ascending), _) | (None, SortBy::Date) => Order::Descending,
                _ => Order::Ascending,
            };
            prefer(|it| (it.sort_by, it.sort_order) = (column, order));
        };
        view! {
            <th scope="col" aria-sort=move || order().map(Named::label)>
                <Button look=Look::Quiet icon=ARROW label on_press=sort />
            </th>
        }
    };
    let rows = move || {
        let (by, order) = sorting.get();
        batches(history().with_or_default(|history| {
            history
                .sorted(level.get(), by, order)
                .into_iter()
                .cloned()
                .collect()
        }))
    };
    view! {
        <table class="sudoku-history" aria-label="Finished games">
            <thead>
                <tr>
                    {SortBy::ALL.iter().map(heading).collect_view()}
                    <th scope="col"><span class="visually-hidden">"Replay"</span></th>
                </tr>
            </thead>
            <tbody>{live(rows)}</tbody>
        </table>
    }
    .into_any()
}

fn batches(records: Vec<Record>) -> AnyView {
    let (count, records, shown) = (
        records.len().div_ceil(BATCH),
        Arc::new(records),
        RwSignal::new(1),
    );
    Task::new().run(async move {
        for next in 2..=count {
            sleep(0).await;
            shown.set(next);
        }
    });
    let batch = |index: usize| {
        let (due, records) = (Memo::new(move |_| shown.get() > index), records.clone());
        move || {
            records
                .iter()
                .skip(index * BATCH)
                .take(if due.get() { BATCH } else { 0 })
                .map(row)
                .collect_view()
        }
    };
    (0..count).map(batch).collect_view().into_any()
}

fn row(record: &Record) -> AnyView {
    let best = |earned: bool| earned.then(|| view! { <small class="best">"Best"</small> });
    let replay = record.clues().map(|clues| {
        view! { <a class="button quiet icon-only" href=offer::href(&clues) aria-label="Replay" title="Replay">{Icon::RETRY.view()}</a> }
    });
    view! {
        <tr>
            <td>{format_date(record.completed_at)} {record.mark().map(|mark| view! { <small>{mark.label()}</small> })}</td>
            <td>{record.level.to_string()}</td>
            <td>{format_duration(record.time)} {best(record.fastest_time)}</td>
            <td>{record.errors.to_string()} {best(record.fewest_errors)}</td>
            <td>{replay}</td>
        </tr>
    }
    .into_any()
}

/// The games at `level` that have left the history, once the database has answered.
fn archived(level: Memo<Option<Level>>) -> RwSignal<Totals> {
    let (totals, task) = (RwSignal::default(), Task::new());
    watch(move || {
        let (level, except) = (level.get(), history().with_or_default(History::ids));
        if archive().with(|archive| archive.is_some()) {
            let job = SumArchived { level, except };
            task.run(async move { totals.set(jobs::run(job).await.unwrap_or_default()) });
        }
    });
    totals
}
