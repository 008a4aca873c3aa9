//! The three games' daily puzzles together. It links to them by route, and imports no game.

mod calendar;
mod dates;
mod share;
mod strip;

pub use calendar::calendar;
pub use dates::long_date;
use leptos::prelude::*;
pub use share::ShareDaily;
pub use strip::strip;
use web_sys::Event;

pub use super::platform::today;
use super::platform::{Saved, every, listen, now};
use crate::common::{
    daily::Day,
    streak::{DailyLog, Game, LocalTime, Stage, Streak},
};

fn log() -> Saved<DailyLog> {
    Saved::open(DailyLog::KEY)
}

fn local_time() -> LocalTime {
    LocalTime {
        instant: now().wall,
        offset: -js_sys::Date::new_0().get_timezone_offset() as i32,
    }
}

/// Notes that the puzzle of `day` has been started or won. It never goes backwards.
pub fn record(game: Game, day: Day, reached: Stage) {
    if untrack(|| stage(game, day)) < Some(reached) {
        log().update_or_default(|log| log.record(game, day, reached, local_time()));
    }
}

/// Reactive.
pub fn stage(game: Game, day: Day) -> Option<Stage> {
    log().with(|log| log?.stage(game, day))
}

fn streak() -> Streak {
    log().with_or_default(|log| log.streak(local_time()))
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
