//! Finished games: their statistics, a chart, and a table that sorts.

use leptos::prelude::*;

use super::{chart::TimesChart, history_href, prefer, preference};
use crate::{
    app::sudoku::{BOARD_HREF, debrief::debrief_href, puzzle_href, variant_opening::replay_href},
    common::time::format_duration,
    i18n::{self, Words, sudoku::variant_play},
    jobs::{self, sudoku_archive::SumArchived},
    platform::{Task, redirect, sleep},
    sudoku::{
        Level,
        play::{Archive, Bests, History, Mark, Order, Record, SortBy, Totals, VariantHistory},
        variant::Kind,
    },
    ui::{
        saved::Saved,
        widgets::{Button, Empty, Icon, Look, Page, Stat},
    },
};

/// Rows are added this many at a time, so that a long history never holds up a frame for long.
const BATCH: usize = 40;

const ARROW: Icon = Icon("M12 5v14M6.5 13.5L12 19l5.5-5.5");

/// Reactive. No kind is classic.
fn with_history<T>(kind: Option<Kind>, read: impl FnOnce(&History) -> T) -> T {
    match kind {
        Some(kind) => Saved::<VariantHistory>::open(VariantHistory::KEY)
            .with_or_default(|it| read(it.of(kind))),
        None => Saved::open(History::KEY).with_or_default(read),
    }
}

/// Reactive. Only classic games are archived.
fn archive(kind: Option<Kind>) -> Option<Archive> {
    Saved::<Archive>::open(Archive::KEY).with(|it| it.filter(|_| kind.is_none()).cloned())
}

#[component]
pub fn HistoryPage(kind: Option<Kind>) -> impl IntoView {
    let level =
        Memo::new(move |_| preference(|it| it.listing.level).filter(|&it| it <= hardest(kind)));
    let has_any = move || with_history(kind, |it| it.at(level.get()).next().is_some());
    let empty = move || {
        let is_filtered = !with_history(kind, History::is_empty);
        let (message, all) = match is_filtered {
            true => (
                t!(sudoku_history_none_at_level),
                Some(t!(sudoku_show_all_levels)),
            ),
            false => (t!(sudoku_history_empty), None),
        };
        view! {
            <Empty icon=Icon::CHART message>
                <Button look=Look::Primary label=t!(sudoku_play) href=BOARD_HREF />
                {all.map(|label| view! { <Button label on_press=|| prefer(|it| it.listing.level = None) /> })}
            </Empty>
        }
    };
    view! {
        <Page title=t!(sudoku_history_title) back=BOARD_HREF>
            <KindFilter kind />
            <LevelFilter kind chosen=level />
            <Show when=has_any fallback=empty><Figures kind level /><LevelBests kind chosen=level /><Records kind level /></Show>
        </Page>
    }
}

fn hardest(kind: Option<Kind>) -> Level {
    kind.map_or(Level::HARDEST, |_| Kind::HARDEST)
}

#[component]
fn KindFilter(kind: Option<Kind>) -> impl IntoView {
    let option = |each: Option<Kind>| {
        let label = match each {
            Some(Kind::Other) => t!(sudoku_history_other_kinds),
            _ => variant_play::kind_name(each),
        };
        view! { <option value=history_href(each) selected=each == kind>{label}</option> }
    };
    view! {
        <label class="field">
            <span>{t!(sudoku_kind)}</span>
            <select on:change=|event| redirect(&event_target_value(&event))>
                {[None].into_iter().chain(Kind::ALL.map(Some)).map(option).collect_view()}
            </select>
        </label>
    }
}

/// The bests of each level that has any, or of the chosen one. A line filters the page to its level.
#[component]
fn LevelBests(kind: Option<Kind>, chosen: Memo<Option<Level>>) -> impl IntoView {
    let line = move |Bests {
                         level,
                         time,
                         errors,
                     }| {
        let filter = move |_| {
            prefer(|it| it.listing.level = Some(level).filter(|_| chosen.get_untracked().is_none()))
        };
        view! {
            <li>
                <button type="button" class="button quiet" aria-pressed=move || chosen.get().is_some().to_string() on:click=filter>
                    <span>{variant_play::level_name(kind, level)}</span>
                    <small>{t!(sudoku_bests_of_level, time = format_duration(time), errors = errors)}</small>
                </button>
            </li>
        }
    };
    let bests = Memo::new(move |_| {
        let archive = archive(kind).unwrap_or_default();
        let levels = Level::all().filter(|&level| chosen.get().is_none_or(|it| it == level));
        with_history(kind, |it| {
            levels
                .filter_map(|level| it.bests(level, &archive))
                .collect::<Vec<_>>()
        })
    });
    view! {
        <section class="section" hidden=move || bests.read().is_empty()>
            <h2>{t!(sudoku_bests_by_level)}</h2>
            <ul class="card sudoku-list sudoku-bests">
                <For each=move || bests.get() key=|it| (it.level, it.time, it.errors) children=line />
            </ul>
        </section>
    }
}

#[component]
fn LevelFilter(kind: Option<Kind>, chosen: Memo<Option<Level>>) -> impl IntoView {
    let option = move |level: Option<Level>| {
        let label = level.map_or_else(
            || t!(sudoku_all_levels),
            |it| variant_play::level_name(kind, it),
        );
        view! { <option value=level.map_or(0, Level::get).to_string() prop:selected=move || chosen.get() == level>{label}</option> }
    };
    let choose = |event| {
        prefer(|it| it.listing.level = event_target_value(&event).parse().ok().and_then(Level::new))
    };
    view! {
        <label class="field">
            <span>{t!(sudoku_show)}</span>
            <select aria-label=t!(sudoku_show_level) on:change=choose>
                {[None].into_iter().chain(Level::all().filter(|&it| it <= hardest(kind)).map(Some)).map(option).collect_view()}
            </select>
        </label>
    }
}

#[component]
fn Figures(kind: Option<Kind>, level: Memo<Option<Level>>) -> impl IntoView {
    // The games that have left the history. Nothing, if the database could not be read.
    let (archived, summing) = (RwSignal::new(Some(Totals::default())), Task::new());
    Effect::new(move || {
        let job = SumArchived {
            levels: vec![level.get()],
            except: with_history(kind, History::ids),
        };
        if archive(kind).is_some() {
            summing.run(async move {
                archived.set(jobs::run(job).await.ok().and_then(|mut it| it.pop()))
            });
        }
    });
    let older = move || match archived.get() {
        Some(Totals { games: 0, .. }) => None,
        Some(Totals { games, .. }) => Some(t!(sudoku_archive_included, count = games)),
        None => Some(t!(sudoku_archive_unread)),
    };
    let figures = move || {
        let (archive, archived) = (
            archive(kind).unwrap_or_default(),
            archived.get().unwrap_or_default(),
        );
        let stats = with_history(kind, |it| it.statistics(level.get(), &archive, archived));
        let times = with_history(kind, |it| {
            it.at(level.get()).map(|record| record.time).collect()
        });
        let time = |time: Option<u64>| time.map_or_else(|| t!(sudoku_none_yet), format_duration);
        let errors = (stats.average_errors.unwrap_or_default() * 10.0).round() / 10.0;
        view! {
            <dl class="stats sudoku-figures">
                <Stat label=t!(sudoku_games_played) value=i18n::number(stats.games as f64) />
                <Stat label=t!(sudoku_best_time) value=time(stats.best_time) />
                <Stat label=t!(sudoku_average_time) value=time(stats.average_time) />
                <Stat label=t!(sudoku_average_errors) value=t!(sudoku_average, value = errors) />
            </dl>
            <TimesChart times />
        }
    };
    view! { <div class="card stack">{figures} {move || older().map(|text| view! { <p class="muted">{text}</p> })}</div> }
}

#[component]
fn Records(kind: Option<Kind>, level: Memo<Option<Level>>) -> impl IntoView {
    let sorting = Memo::new(|_| preference(|it| (it.listing.sort_by, it.listing.sort_order)));
    let heading = move |column: SortBy| {
        let order = move || match sorting.get() {
            (by, _) if by != column => None,
            (_, Order::Ascending) => Some("ascending"),
            (_, Order::Descending) => Some("descending"),
        };
        let sort = move || prefer(|it| it.listing.sort_on(column));
        view! { <th scope="col" aria-sort=order><Button look=Look::Quiet icon=ARROW label=column.words() on_press=sort /></th> }
    };
    let rows = move || {
        let (by, order) = sorting.get();
        let records = with_history(kind, |it| {
            it.sorted(level.get(), by, order)
                .into_iter()
                .cloned()
                .collect()
        });
        view! { <Rows records /> }
    };
    view! {
        <table class="sudoku-history" aria-label=t!(sudoku_finished_games)>
            <thead>
                <tr>
                    {Vec::from([SortBy::Date, SortBy::Difficulty, SortBy::Time, SortBy::Errors].map(heading))}
                    <th scope="col"><span class="visually-hidden">{t!(sudoku_replay)}</span></th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

#[component]
fn Rows(records: Vec<Record>) -> impl IntoView {
    let (count, shown) = (records.len().div_ceil(BATCH), RwSignal::new(1));
    Task::new().run(async move {
        for next in 2..=count {
            sleep(0).await;
            shown.set(next);
        }
    });
    let batch = |(index, records): (usize, &[Record])| {
        let (is_due, records) = (Memo::new(move |_| shown.get() > index), records.to_vec());
        move || {
            records
                .iter()
                .take(if is_due.get() { BATCH } else { 0 })
                .map(row)
                .collect_view()
        }
    };
    records.chunks(BATCH).enumerate().map(batch).collect_view()
}

fn row(record: &Record) -> impl IntoView + use<> {
    let best = |is_earned: bool| {
        is_earned.then(|| view! { <small class="best">{t!(sudoku_best)}</small> })
    };
    let replay = (record.clues().map(|clues| puzzle_href(&clues))).or_else(|| replay_href(record));
    let replay = replay.map(|href| {
        let label = t!(sudoku_replay);
        view! { <a class="button quiet icon-only" href=href aria-label=label.clone() title=label.clone()>{Icon::RETRY.view()}</a> }
    });
    let date = i18n::date(record.completed_at);
    let mark = record
        .mark()
        .map(|mark| view! { <small>{mark.words()}</small> });
    let name = (!record.title.is_empty())
        .then(|| view! { <small class="name">{record.title.clone()}</small> });
    let href = debrief_href(record);
    let title = href.is_some().then(|| t!(sudoku_debrief));
    view! {
        <tr>
            <td><a href=href title=title><span>{date}</span> {name} {mark}</a></td>
            <td>{(record.mark() != Some(Mark::Unrated)).then(|| record.level.to_string())}</td>
            <td>{format_duration(record.time)} {best(record.best.fastest_time)}</td>
            <td>{record.errors.to_string()} {best(record.best.fewest_errors)}</td>
            <td>{replay}</td>
        </tr>
    }
}
