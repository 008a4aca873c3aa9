//! The one streak that any of the three games keeps alive.

use super::{DailyLog, Game};
use crate::common::{daily::Day, time::Timestamp};

/// No country's daylight saving moves its clocks further than this many minutes.
const DAYLIGHT_SAVING: u32 = 120;

/// An instant, with the time zone that the player was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LocalTime {
    pub instant: Timestamp,
    /// Minutes ahead of UTC.
    pub offset: i32,
}

impl LocalTime {
    pub fn day(self) -> Day {
        Day::at(self.instant, self.offset)
    }

    /// Whether `later` is on the same day or the next.
    ///
    /// After a long flight the clock of either place will do, since the date line skips a date that
    /// the player never had the chance to play.
    fn leads_to(self, later: Self) -> bool {
        let within_a_day =
            |offset| Day::at(later.instant, offset) <= Day::at(self.instant, offset).plus_days(1);
        let has_flown = self.offset.abs_diff(later.offset) > DAYLIGHT_SAVING;
        later.day() <= self.day().plus_days(1)
            || has_flown && (within_a_day(self.offset) || within_a_day(later.offset))
    }

    /// The nearest moment that lies within `day`.
    fn within(self, day: Day) -> Self {
        let (first, last) = day.bounds(self.offset);
        Self {
            instant: self.instant.clamp(first, last),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Days in the run that is still alive. It lasts through today, played or not.
    pub current: u32,
    pub best: u32,
    pub kept_today: bool,
    pub rescue: Option<Rescue>,
}

/// A run that ends unless the daily that was begun yesterday is finished today.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rescue {
    pub game: Game,
    pub day: Day,
    /// The length of that run.
    pub days: u32,
}

impl DailyLog {
    pub fn streak(&self, now: LocalTime) -> Streak {
        let wins = self.counting_wins(now);
        let runs: Vec<&[LocalTime]> = wins.chunk_by(|a, b| a.leads_to(*b)).collect();
        let is_alive = |run: &&&[LocalTime]| run.last().is_some_and(|last| last.leads_to(now));
        Streak {
            current: runs.last().filter(is_alive).map_or(0, |run| length(run)),
            best: runs.iter().map(|run| length(run)).max().unwrap_or(0),
            kept_today: wins.iter().any(|won| won.day() == now.day()),
            rescue: (runs.iter().filter(|run| !is_alive(run)))
                .find_map(|run| self.rescue(run, now)),
        }
    }

    fn rescue(&self, run: &[LocalTime], now: LocalTime) -> Option<Rescue> {
        let day = run.last()?.day().plus_days(1);
        if day.plus_days(1) != now.day() {
            return None;
        }
        let begun = (self.dailies.iter()).find(|it| it.day == day && it.started_on() <= day)?;
        Some(Rescue {
            game: begun.game,
            day,
            days: length(run),
        })
    }

    /// Wins on the puzzle's own day, oldest first. One begun that day may end after midnight.
    fn counting_wins(&self, now: LocalTime) -> Vec<LocalTime> {
        let mut wins: Vec<LocalTime> = Vec::new();
        for entry in &self.dailies {
            let Some(won) = entry.won() else { continue };
            let deadline = entry
                .day
                .plus_days((entry.started_on() <= entry.day).into());
            // What was won under a clock that ran ahead waits for its day.
            let is_due = entry.day <= now.day() || won.instant <= now.instant;
            if won.day() <= deadline && is_due {
                // In order of time within a day, so that a gap is measured between its two ends.
                let won = won.within(entry.day);
                let place = wins.partition_point(|it| (it.day(), *it) < (entry.day, won));
                wins.insert(place, won);
            }
        }
        wins
    }
}

/// The number of different days in a run of wins.
fn length(run: &[LocalTime]) -> u32 {
    run.chunk_by(|a, b| a.day() == b.day()).count() as u32
}
