//! Finished games, and the bests and statistics drawn from them.

use serde::{Deserialize, Serialize};

use super::{Archive, Named, Session};
use crate::{
    common::{fields::Extra, sorting::Sorting, time::Timestamp},
    sudoku::{Grid, Level},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub id: String,
    pub completed_at: Timestamp,
    pub time: u64,
    pub errors: u32,
    pub level: Level,
    pub puzzle_id: String,
    pub fastest_time: bool,
    pub fewest_errors: bool,
    pub replay: bool,
    pub used_hints: bool,
    pub used_check: bool,
    /// The clues of a game that came with an id which does not encode them.
    pub(super) clue_text: Option<String>,
    pub(super) best_extra: Extra,
    pub(super) extra: Extra,
}

/// Why a game sets no best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Replay,
    Hints,
    Check,
}

impl Mark {
    pub fn label(self) -> &'static str {
        match self {
            Self::Replay => "Replay",
            Self::Hints => "Hints",
            Self::Check => "Check",
        }
    }
}

impl Record {
    pub fn mark(&self) -> Option<Mark> {
        let marks = [
            (self.replay, Mark::Replay),
            (self.used_hints, Mark::Hints),
            (self.used_check, Mark::Check),
        ];
        marks
            .into_iter()
            .find_map(|(applies, mark)| applies.then_some(mark))
    }

    /// The clues, unless the record is from a program that does not keep them.
    pub fn clues(&self) -> Option<Grid> {
        self.written_clues().parse().ok()
    }

    fn written_clues(&self) -> &str {
        self.clue_text.as_ref().unwrap_or(&self.puzzle_id)
    }
}

/// The least time and the fewest errors at one level, which may be from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bests {
    pub time: u64,
    pub errors: u32,
}

impl Bests {
    pub(super) fn of(record: &Record) -> Option<Self> {
        let (time, errors) = (record.time, record.errors);
        record.mark().is_none().then_some(Self { time, errors })
    }

    pub(super) fn best_of(self, other: Self) -> Self {
        Self {
            time: self.time.min(other.time),
            errors: self.errors.min(other.errors),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SortBy {
    #[default]
    Date,
    Time,
    Errors,
    Difficulty,
}

impl Named for SortBy {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Date, "date", "Date"),
        (Self::Difficulty, "difficulty", "Level"),
        (Self::Time, "time", "Time"),
        (Self::Errors, "errors", "Errors"),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    Ascending,
    #[default]
    Descending,
}

impl Named for Order {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Ascending, "asc", "ascending"),
        (Self::Descending, "desc", "descending"),
    ];
}

/// Sums over some games, which is all that averages need of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub games: usize,
    time: u64,
    errors: u64,
}

impl Totals {
    pub fn with(self, record: &Record) -> Self {
        Self {
            games: self.games + 1,
            time: self.time.saturating_add(record.time),
            errors: self.errors + u64::from(record.errors),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statistics {
    pub games: usize,
    pub best_time: Option<u64>,
    pub average_time: Option<u64>,
    pub average_errors: Option<f64>,
}

/// Records, oldest first, no two with the same id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History(Vec<Record>);

impl History {
    /// How many records stay in `localStorage`. Older ones go to the [`Archive`].
    pub const LIMIT: usize = 1000;

    pub fn records(&self) -> &[Record] {
        &self.0
    }

    pub(crate) fn into_records(self) -> Vec<Record> {
        self.0
    }

    /// Takes in those of `records` that are not here yet.
    pub fn add(&mut self, records: Vec<Record>) {
        let all = &mut self.0;
        all.extend(records);
        // The sort is stable, so of two records with one id, the one that was here first stays.
        let mut by_id: Vec<usize> = (0..all.len()).collect();
        by_id.order_by(|&a, &b| all[a].id.cmp(&all[b].id));
        let mut is_repeat = vec![false; all.len()];
        for pair in by_id.windows(2) {
            is_repeat[pair[1]] = all[pair[0]].id == all[pair[1]].id;
        }
        let mut is_repeat = is_repeat.into_iter();
        all.retain(|_| is_repeat.next() == Some(false));
        all.order_by_key(|record| record.completed_at);
    }

    pub fn ids(&self) -> Vec<String> {
        self.0.iter().map(|record| record.id.clone()).collect()
    }

    pub fn remove(&mut self, ids: &[String]) {
        let mut ids: Vec<&String> = ids.iter().collect();
        ids.order_by(Ord::cmp);
        self.0
            .retain(|record| ids.binary_search(&&record.id).is_err());
    }

    /// The records past the limit, which are due for the archive.
    pub fn overflow(&self) -> Self {
        self.older_than_newest(Self::LIMIT)
    }

    /// The records to archive when storage is full: the older half, but never the latest few.
    pub fn spare(&self) -> Self {
        const ALWAYS_KEPT: usize = 10;
        self.older_than_newest((self.0.len() / 2).max(ALWAYS_KEPT))
    }

    /// All but the newest `keep`.
    pub fn older_than_newest(&self, keep: usize) -> Self {
        Self(self.0[..self.0.len().saturating_sub(keep)].to_vec())
    }

    /// The record of a finished game. One saved by another program has an id of its own, and is
    /// known by its puzzle and time.
    pub fn record_of(&self, session: &Session) -> Option<&Record> {
        let time = session.timer.watch.banked();
        let foreign = |record: &Record| {
            !session.origin.replay
                && record.puzzle_id == session.puzzle_id
                && record.time == time
                && record.completed_at >= session.started_at
        };
        self.0
            .iter()
            .rev()
            .find(|record| record.id == session.id || foreign(record))
    }

    /// The record that `session` has earned and does not have yet, so that asking again after a
    /// reload or a crash never writes a second.
    pub fn record_due(&self, session: &Session, archive: &Archive) -> Option<Record> {
        if !session.is_completed()
            || self
                .record_of(session)
                .or(archive.waiting().record_of(session))
                .is_some()
        {
            return None;
        }
        let clue_text = Session::puzzle_id_of(&session.puzzle.clues);
        let mut record = Record {
            id: session.id.clone(),
            completed_at: session.timer.last_activity,
            time: session.timer.watch.banked(),
            errors: session.errors.count,
            level: session.puzzle.level,
            puzzle_id: session.puzzle_id.clone(),
            fastest_time: false,
            fewest_errors: false,
            replay: session.origin.replay,
            used_hints: session.used_hints,
            used_check: session.used_check,
            clue_text: (clue_text != session.puzzle_id).then_some(clue_text),
            best_extra: Extra::new(),
            extra: Extra::new(),
        };
        if record.mark().is_none() {
            let bests = self.bests(record.level, archive);
            record.fastest_time = bests.is_none_or(|bests| record.time < bests.time);
            record.fewest_errors = bests.is_none_or(|bests| record.errors < bests.errors);
        }
        Some(record)
    }

    /// The level at which these clues were solved before, if they were.
    pub fn solved_at(&self, clues: &Grid) -> Option<Level> {
        // Each new game asks, so texts are compared: most differ at once, and none is parsed.
        let id = Session::puzzle_id_of(clues);
        let is_same = |(written, wanted)| written == wanted || (written, wanted) == (b'.', b'0');
        let record = self.0.iter().find(|record| {
            let written = record.written_clues();
            written.len() == id.len() && written.bytes().zip(id.bytes()).all(is_same)
        });
        record.map(|record| record.level)
    }

    pub fn bests(&self, level: Level, archive: &Archive) -> Option<Bests> {
        let here = self.at(Some(level)).filter_map(Bests::of);
        here.chain(archive.bests(level)).reduce(Bests::best_of)
    }

    /// The records at `level`, or at every level, oldest first.
    pub fn at(&self, level: Option<Level>) -> impl Iterator<Item = &Record> {
        self.0
            .iter()
            .filter(move |record| level.is_none_or(|level| record.level == level))
    }

    /// Ties keep their order by date.
    pub fn sorted(&self, level: Option<Level>, by: SortBy, order: Order) -> Vec<&Record> {
        let mut records: Vec<_> = self.at(level).collect();
        records.order_by_key(|record| match by {
            SortBy::Date => 0,
            SortBy::Time => record.time,
            SortBy::Errors => record.errors.into(),
            SortBy::Difficulty => record.level.get().into(),
        });
        if order == Order::Descending {
            records.reverse();
        }
        records
    }

    /// `archived` sums the games at `level` that are no longer here.
    pub fn statistics(
        &self,
        level: Option<Level>,
        archive: &Archive,
        archived: Totals,
    ) -> Statistics {
        let Totals {
            games,
            time,
            errors,
        } = self.at(level).fold(archived, Totals::with);
        let mean = |sum: u64| (games > 0).then(|| sum as f64 / games as f64);
        let levels = Level::all().filter(|&each| level.is_none_or(|level| level == each));
        Statistics {
            games,
            best_time: levels
                .filter_map(|each| Some(self.bests(each, archive)?.time))
                .min(),
            average_time: mean(time).map(|time| time.round() as u64),
            average_errors: mean(errors),
        }
    }
}
