//! One run as it is saved, and the rules of Storm's clock and Streak's skip.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Score;
use crate::{
    chess::{play::Bookmark, trainer::PuzzleRef},
    common::time::Timestamp,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Run {
    /// Also what names the run, and its score.
    pub started_at: Timestamp,
    /// Those that are decided, then any that is in play. A cycle's puzzles are in its set instead.
    pub puzzles: Vec<Drawn>,
    /// One for each puzzle that is decided.
    pub marks: Vec<Mark>,
    /// In the puzzle after those.
    pub place: Bookmark,
    pub right_moves: u32,
    /// Right moves since the last wrong one.
    pub combo: u32,
    pub longest_combo: u32,
    pub bonus_seconds: u32,
}

/// A puzzle's collection, its id and its rating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawn(pub String, pub String, pub u16);

/// How a puzzle went, and the milliseconds that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark(pub Verdict, pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Solved,
    Missed,
    Skipped,
    /// It had left the library by its turn, and counts for nothing.
    Gone,
}

impl Drawn {
    pub fn puzzle(&self) -> PuzzleRef {
        PuzzleRef {
            collection: self.0.clone(),
            id: self.1.clone(),
        }
    }
}

impl Run {
    pub const STORM_SECONDS: u32 = 180;
    pub const MISS_SECONDS: u32 = 10;
    /// A combo of so many right moves, and the seconds that it adds.
    pub const BONUSES: [(u32, u32); 4] = [(5, 3), (12, 5), (20, 7), (30, 10)];

    pub fn count(&self, verdict: Verdict) -> u32 {
        self.marks.iter().filter(|mark| mark.0 == verdict).count() as u32
    }

    /// Whether any puzzle was solved or missed, and so there is a score.
    pub fn has_score(&self) -> bool {
        self.count(Verdict::Solved) + self.count(Verdict::Missed) > 0
    }

    pub fn has_begun(&self) -> bool {
        self.right_moves > 0 || self.has_score()
    }

    pub fn has_skip(&self) -> bool {
        self.count(Verdict::Skipped) == 0
    }

    /// Gives the seconds that the move earns in Storm, if any.
    pub fn note_move(&mut self, is_right: bool) -> Option<u32> {
        self.right_moves = self.right_moves.saturating_add(is_right.into());
        self.combo = if is_right {
            self.combo.saturating_add(1)
        } else {
            0
        };
        self.longest_combo = self.longest_combo.max(self.combo);
        let (_, seconds) = Self::BONUSES.into_iter().find(|it| it.0 == self.combo)?;
        self.bonus_seconds = self.bonus_seconds.saturating_add(seconds);
        Some(seconds)
    }

    /// The combo that earns the next bonus, and its seconds.
    pub fn next_bonus(&self) -> Option<(u32, u32)> {
        Self::BONUSES.into_iter().find(|it| it.0 > self.combo)
    }

    /// The puzzles' times are the only clock, so a wait for the library or the worker is free.
    pub fn millis(&self) -> u64 {
        (self.marks.iter().map(|mark| mark.1)).fold(self.place.elapsed_ms, u64::saturating_add)
    }

    /// On Storm's clock.
    pub fn millis_left(&self) -> u64 {
        let earned = u64::from(Self::STORM_SECONDS) + u64::from(self.bonus_seconds);
        let lost = u64::from(self.count(Verdict::Missed)) * u64::from(Self::MISS_SECONDS);
        (earned.saturating_sub(lost) * 1000).saturating_sub(self.millis())
    }

    pub fn score(&self, ended_at: Timestamp) -> Score {
        let played = self.puzzles.iter().zip(&self.marks);
        let solved = played.filter(|(_, mark)| mark.0 == Verdict::Solved);
        Score {
            started_at: self.started_at,
            ended_at,
            solved: self.count(Verdict::Solved),
            missed: self.count(Verdict::Missed),
            millis: self.millis(),
            longest_combo: self.longest_combo,
            hardest: solved.map(|(drawn, _)| drawn.2).max().unwrap_or(0),
        }
    }

    /// Whether both are the same run, with the same puzzle next or in play.
    pub fn is_on_puzzle_of(&self, other: &Self) -> bool {
        self.started_at == other.started_at
            && self.marks.len() == other.marks.len()
            && self.puzzles.last() == other.puzzles.last()
    }

    /// Puts each collection under the id that `ids` gives it, if any.
    pub(super) fn rename(&mut self, ids: &BTreeMap<String, String>) {
        for Drawn(collection, ..) in &mut self.puzzles {
            if let Some(id) = ids.get(collection) {
                collection.clone_from(id);
            }
        }
    }
}
