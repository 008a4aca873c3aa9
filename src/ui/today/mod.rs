//! The three games' daily puzzles together. It links to them by route, and imports no game.

mod calendar;
mod killer;
mod share;
mod strip;

pub use calendar::{Calendar, Month};
pub use killer::{KillerResult, ShareKiller};
use leptos::prelude::*;
pub use share::{DailyResult, ShareDaily};
pub use strip::TodayStrip;
use web_sys::Event;

use super::saved::Saved;
use crate::{
    app::daily::{DailyLog, Game, LocalTime, Record, Stage, Streak},
    common::daily::Day,
    i18n::{self, DayStyle},
    platform::{every, listen, now, today, utc_offset},
};

fn log() -> Saved<DailyLog> {
    Saved::open(DailyLog::KEY)
}

/// Reactive.
fn result(game: Game, day: Day) -> Option<Record> {
    log().with(|log| log?.record(game, day))
}

/// Reactive.
pub fn stage(game: Game, day: Day) -> Option<Stage> {
    result(game, day).map(|record| record.stage)
}

/// Such as "Friday 25 December".
pub fn long_date(day: Day) -> String {
    i18n::day(day, DayStyle::WithWeekday)
}

/// Reactive.
fn streak() -> Streak {
    let now = LocalTime {
        instant: now().wall,
        offset: utc_offset(),
    };
    log().with_or_default(|log| log.streak(now))
}

/// The local date, which turns over while the app stays open.
fn follow_today() -> Memo<Day> {
    let tick = Trigger::new();
    every(10_000, move || tick.notify());
    listen("visibilitychange", move |_: Event| tick.notify());
    Memo::new(move |_| {
        tick.track();
        today()
    })
}

/// The streak as it stands on `today`.
fn follow_streak(today: Memo<Day>) -> Memo<Streak> {
    Memo::new(move |_| {
        today.track();
        streak()
    })
}
