//! When a missed puzzle comes back.

use super::PuzzleRef;
use crate::common::time::Timestamp;

const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

/// The wait after a miss, and after each clean solve since. One more, and the puzzle is learnt.
const INTERVALS: [i64; 6] = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];

/// A puzzle that is learnt keeps its review, or an older copy would bring it back in a merge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub puzzle: PuzzleRef,
    /// Clean solves since the last miss.
    pub(super) streak: usize,
    pub(super) graded_at: Timestamp,
}

impl Review {
    pub(super) fn after_miss(puzzle: PuzzleRef, now: Timestamp) -> Self {
        Self {
            puzzle,
            streak: 0,
            graded_at: now,
        }
    }

    pub fn due(&self) -> Option<Timestamp> {
        let interval = INTERVALS.get(self.streak)?;
        Some(Timestamp(self.graded_at.0.saturating_add(*interval)))
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.due().is_some_and(|due| due <= now)
    }

    /// How long until it is due, rounded up: `10 minutes`, `1 day`.
    pub fn wait_in_words(&self, now: Timestamp) -> String {
        let wait = self
            .due()
            .map_or(0, |due| due.0.saturating_sub(now.0))
            .max(1);
        let (unit, name) = match wait {
            _ if wait > DAY - HOUR => (DAY, "day"),
            _ if wait > HOUR - MINUTE => (HOUR, "hour"),
            _ => (MINUTE, "minute"),
        };
        match (wait - 1) / unit + 1 {
            1 => format!("1 {name}"),
            count => format!("{count} {name}s"),
        }
    }

    /// A solve before the puzzle is due shows nothing about memory, so it does not count.
    pub(super) fn grade(&mut self, won: bool, now: Timestamp) {
        if !won {
            (self.streak, self.graded_at) = (0, now);
        } else if self.is_due(now) {
            (self.streak, self.graded_at) = (self.streak + 1, now);
        }
    }

    pub(super) fn retire(&mut self, now: Timestamp) {
        (self.streak, self.graded_at) = (INTERVALS.len(), now);
    }
}
