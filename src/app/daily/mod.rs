//! The three games' daily puzzles: one true record of each, and the streak that they keep alive.

mod log;
mod streak;

pub use log::{DailyLog, Event, Record};
use serde::{Deserialize, Serialize};
pub use streak::{LocalTime, Rescue, Streak};

use super::{flow::Context, saves::Saves};
use crate::common::daily::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Game {
    Sudoku,
    Chess,
    OneLine,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Sudoku, Self::Chess, Self::OneLine];

    /// As routes and saves spell it.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku",
            Self::Chess => "chess",
            Self::OneLine => "one-line",
        }
    }

    /// The route of this game's puzzle for `day`.
    pub fn href(self, day: Day) -> String {
        format!("#/{}/daily/{day}", self.slug())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Started,
    Won,
}

/// The route of the Killer for `day`, once there is one.
pub fn killer_href(day: Day) -> Option<String> {
    (day >= crate::sudoku::variant::daily::first_day())
        .then(|| format!("#/sudoku/daily-killer/{day}"))
}

/// Notes what happened in the puzzle of `day`. Once it is won, its record stands.
pub fn note(cx: &mut Context, game: Game, day: Day, event: Event) {
    note_in(DailyLog::KEY, cx, game, day, event);
}

/// As [`note`], in the log under `key`.
pub fn note_in(key: &str, cx: &mut Context, game: Game, day: Day, event: Event) {
    let now = LocalTime {
        instant: cx.now.wall,
        offset: cx.utc_offset,
    };
    cx.saves.sync(key);
    let log = cx.saves.get_or_default::<DailyLog>(key);
    if let Some(entry) = log.after(game, day, event, now) {
        drop(log);
        (cx.saves.edit_or_default::<DailyLog>(key)).put(entry);
    }
}

/// How the puzzle of `day` has gone, if it was ever started.
pub fn record(saves: &mut Saves, game: Game, day: Day) -> Option<Record> {
    saves.get::<DailyLog>(DailyLog::KEY)?.record(game, day)
}
