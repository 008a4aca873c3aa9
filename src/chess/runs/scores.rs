//! The finished runs of one kind, and the best of them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Run, RunKind, later_than};
use crate::common::time::Timestamp;

const MOST_SCORES: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Score {
    pub started_at: Timestamp,
    pub ended_at: Timestamp,
    pub solved: u32,
    pub missed: u32,
    pub millis: u64,
    pub longest_combo: u32,
    /// The highest rating that was solved. It is 0 for a cycle.
    pub hardest: u16,
}

impl Score {
    /// The share of puzzles that were solved, rounded down so that 100 means no miss.
    pub fn percent(&self) -> u64 {
        let solved = u64::from(self.solved);
        solved * 100 / (solved + u64::from(self.missed)).max(1)
    }

    pub fn beats(&self, other: &Self, kind: RunKind) -> bool {
        self.rank(kind) > other.rank(kind)
    }

    /// Time settles a tie only between cycles, which have the same puzzles.
    fn rank(&self, kind: RunKind) -> (u32, Reverse<u64>) {
        let millis = if kind.is_cycle() { self.millis } else { 0 };
        (self.solved, Reverse(millis))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// Oldest first.
    pub scores: Vec<Score>,
    /// The latest run in full, to look through.
    pub last: Option<Run>,
}

impl Scores {
    pub fn of(&self, run: &Run) -> Option<Score> {
        let mut scores = self.scores.iter().copied();
        scores.find(|score| score.started_at == run.started_at)
    }

    /// Of equals, the one that came first.
    pub fn best(&self, kind: RunKind) -> Option<Score> {
        self.highest(|score| score.rank(kind))
    }

    pub fn longest_combo(&self) -> Option<Score> {
        self.highest(|score| score.longest_combo)
    }

    pub fn hardest(&self) -> Option<Score> {
        self.highest(|score| score.hardest)
    }

    /// With a name that no finished run has.
    pub fn new_run(&self, now: Timestamp) -> Run {
        Run {
            started_at: later_than(self.scores.last().map(|it| it.started_at), now),
            ..Run::default()
        }
    }

    /// Takes in `other`. Past the limit the oldest go, but never the first or one that holds a best.
    pub(super) fn pool(&mut self, other: Self, kind: RunKind) {
        self.scores.extend(other.scores);
        (self.scores).sort_unstable_by_key(|it| (it.started_at, Reverse(it.solved), it.ended_at));
        self.scores.dedup_by_key(|score| score.started_at);
        let first = self.scores.first().copied();
        let kept = [first, self.best(kind), self.longest_combo(), self.hardest()];
        let mut excess = self.scores.len().saturating_sub(MOST_SCORES);
        self.scores.retain(|&score| {
            let goes = excess > 0 && !kept.contains(&Some(score));
            excess -= usize::from(goes);
            !goes
        });
        let runs = other.last.into_iter().chain(self.last.take());
        self.last = runs.max_by_key(|run| (run.started_at, run.marks.len(), run.millis()));
    }

    fn highest<K: Ord>(&self, key: impl Fn(&Score) -> K) -> Option<Score> {
        self.scores.iter().rev().copied().max_by_key(key)
    }
}
