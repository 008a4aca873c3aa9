//! The saved log of daily puzzles.

use serde::{Deserialize, Serialize};

use super::{Game, LocalTime, Stage};
use crate::common::{
    daily::Day,
    document::{self, DecodeError, Decoded, Document, Extra},
    time::Timestamp,
};

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Started,
    /// A wrong move, a broken line or a wrong digit.
    Missed,
    Hint,
    SolutionShown,
    /// With the time that it took, in a game that keeps one.
    Won {
        millis: Option<u64>,
    },
}

/// How one daily has gone, over all tries at it up to the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub stage: Stage,
    /// Unknown for a daily that was begun in a release that did not count them.
    pub misses: Option<u32>,
    /// Likewise.
    pub hints: Option<u32>,
    pub solution_shown: bool,
    pub millis: Option<u64>,
}

/// One game's puzzle for one day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entry {
    pub day: Day,
    pub game: Game,
    #[serde(skip_serializing_if = "Option::is_none")]
    started_on: Option<Day>,
    #[serde(skip_serializing_if = "Option::is_none")]
    won_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    utc_offset: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    misses: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    solution_shown: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    millis: Option<u64>,
    #[serde(flatten)]
    extra: Extra,
}

impl Entry {
    fn new(game: Game, day: Day, today: Day) -> Self {
        Self {
            day,
            game,
            started_on: Some(today),
            won_at: None,
            utc_offset: None,
            misses: Some(0),
            hints: Some(0),
            solution_shown: false,
            millis: None,
            extra: Extra::new(),
        }
    }

    pub fn started_on(&self) -> Day {
        self.started_on.unwrap_or(self.day)
    }

    pub fn won(&self) -> Option<LocalTime> {
        Some(LocalTime {
            instant: self.won_at?,
            offset: self.utc_offset.unwrap_or(0),
        })
    }

    fn apply(&mut self, event: Event, now: LocalTime) {
        self.started_on = Some(self.started_on().min(now.day()));
        let one_more = |count: Option<u32>| count.map(|count| count.saturating_add(1));
        match (event, self.won()) {
            (Event::Won { millis }, None) => {
                (self.won_at, self.utc_offset) = (Some(now.instant), Some(now.offset));
                self.millis = millis;
            }
            // A win that lies ahead was stamped by a clock that has since been put right.
            (_, Some(won)) if won.instant > now.instant && self.day <= now.day() => {
                (self.won_at, self.utc_offset) = (Some(now.instant), Some(now.offset));
            }
            (Event::Started, None) | (_, Some(_)) => {}
            (Event::Missed, None) => self.misses = one_more(self.misses),
            (Event::Hint, None) => self.hints = one_more(self.hints),
            (Event::SolutionShown, None) => self.solution_shown = true,
        }
    }

    /// The earlier win stands with its record. Until there is one, all help and every miss count.
    fn merge(&mut self, mut other: Self) {
        let started_on = self.started_on().min(other.started_on());
        let rank = |it: &Self| (it.won().is_none(), it.won());
        if rank(&other) < rank(self) {
            std::mem::swap(self, &mut other);
        }
        if self.won() == other.won() {
            self.misses = self.misses.zip(other.misses).map(|(a, b)| a.max(b));
            self.hints = self.hints.zip(other.hints).map(|(a, b)| a.max(b));
            self.solution_shown |= other.solution_shown;
            self.millis = self.millis.max(other.millis);
        }
        self.started_on = Some(started_on);
        self.extra.extend(other.extra);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyLog {
    /// In order of day and then of game, no two for the same puzzle.
    pub(super) dailies: Vec<Entry>,
    #[serde(flatten)]
    extra: Extra,
}

impl DailyLog {
    pub const KEY: &str = "triptych:daily";
    /// The daily Killers have a log of their own, as Sudoku, which the streak does not read.
    pub const KILLER_KEY: &str = "triptych:sudoku:daily-killer";

    pub fn record(&self, game: Game, day: Day) -> Option<Record> {
        let entry = &self.dailies[self.place(day, game).ok()?];
        Some(Record {
            stage: entry.won_at.map_or(Stage::Started, |_| Stage::Won),
            misses: entry.misses,
            hints: entry.hints,
            solution_shown: entry.solution_shown,
            millis: entry.millis,
        })
    }

    pub fn solved_count(&self) -> usize {
        (self.dailies.iter().filter(|entry| entry.won_at.is_some())).count()
    }

    /// The entry as `event` leaves it, unless that changes nothing.
    pub(super) fn after(
        &self,
        game: Game,
        day: Day,
        event: Event,
        now: LocalTime,
    ) -> Option<Entry> {
        let before = self.place(day, game).ok().map(|place| &self.dailies[place]);
        let mut entry = (before.cloned()).unwrap_or_else(|| Entry::new(game, day, now.day()));
        entry.apply(event, now);
        (before != Some(&entry)).then_some(entry)
    }

    pub(super) fn put(&mut self, entry: Entry) {
        match self.place(entry.day, entry.game) {
            Ok(place) => self.dailies[place] = entry,
            Err(place) => self.dailies.insert(place, entry),
        }
    }

    fn place(&self, day: Day, game: Game) -> Result<usize, usize> {
        self.dailies
            .binary_search_by_key(&(day, game), |entry| (entry.day, entry.game))
    }
}

impl Document for DailyLog {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        Ok(document::read(text, VERSION)?.map(|unordered| {
            let mut log = Self::default();
            log.merge(unordered);
            log
        }))
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        for entry in incoming.dailies {
            match self.place(entry.day, entry.game) {
                Ok(place) => self.dailies[place].merge(entry),
                Err(place) => self.dailies.insert(place, entry),
            }
        }
        self.extra.extend(incoming.extra);
    }
}
