//! The daily log and its streak, through retries, clock changes, flights and merges.

mod record;
mod streak;
#[path = "../support/tab.rs"]
mod tab;

use triptych::{
    app::daily::{self, DailyLog, Event, Game, LocalTime},
    common::{daily::Day, document::Document, time::Timestamp},
};

const WON: Event = Event::Won { millis: None };

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// The moment when a wall clock `hours` ahead of UTC reads `clock`.
fn local(clock: &str, hours: i32) -> LocalTime {
    let instant = Timestamp::from_iso(&format!("{clock}{hours:+03}:00")).unwrap();
    LocalTime {
        instant,
        offset: hours * 60,
    }
}

/// Notes an event in a page that is opened for it alone.
fn note(log: &mut DailyLog, game: Game, day: Day, event: Event, now: LocalTime) {
    let memory = tab::Memory::holding(&[(DailyLog::KEY, &log.encode())]);
    let mut tab = tab::Tab::open(&memory);
    (tab.now.wall, tab.utc_offset) = (now.instant, now.offset);
    tab.run(|cx| daily::note(cx, game, day, event));
    *log = DailyLog::decode(&memory.value(DailyLog::KEY).unwrap())
        .unwrap()
        .value;
}
