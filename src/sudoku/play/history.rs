//! Finished games, and the bests and statistics drawn from them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Archive, Bests, GameLog, Record, Session, saved::schema};
use crate::{
    common::document::{DecodeError, Decoded, Document},
    sudoku::{Grid, Level},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SortBy {
    #[default]
    Date,
    Difficulty,
    Time,
    Errors,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    #[serde(rename = "asc")]
    Ascending,
    #[default]
    #[serde(rename = "desc")]
    Descending,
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
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Record>")]
pub struct History(Vec<Record>);

impl From<Vec<Record>> for History {
    fn from(records: Vec<Record>) -> Self {
        let mut history = Self::default();
        history.add(records);
        history
    }
}

impl Document for History {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let listed = schema::read::<Vec<Record>>(text)?;
        let count = listed.value.len();
        let mut decoded = listed.map(Self::from);
        if decoded.value.0.len() < count {
            decoded.damage.get_or_insert_with(|| "recordId".into());
        }
        Ok(decoded)
    }

    fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn merge(&mut self, incoming: Self) {
        self.add(incoming.0);
    }
}

impl History {
    pub const KEY: &str = "sudoku:history";

    /// How many records stay in `localStorage`. Older ones go to the [`Archive`].
    pub const LIMIT: usize = 1000;

    /// How many records keep their game's log, or their variant's puzzle.
    pub const LOGS_KEPT: usize = 20;

    pub fn records(&self) -> &[Record] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes in those of `records` that are not here yet.
    pub fn add(&mut self, mut records: Vec<Record>) {
        let mut ids: BTreeSet<&str> = self.0.iter().map(|it| it.id.as_str()).collect();
        let is_new: Vec<bool> = records.iter().map(|it| ids.insert(&it.id)).collect();
        let mut is_new = is_new.into_iter();
        records.retain(|_| is_new.next() == Some(true));
        self.0.extend(records);
        self.0.sort_by_key(|record| record.completed_at);
        for record in self.0.iter_mut().rev().skip(Self::LOGS_KEPT) {
            (record.log, record.kept) = (GameLog::default(), None);
        }
    }

    pub fn ids(&self) -> Vec<String> {
        self.0.iter().map(|record| record.id.clone()).collect()
    }

    pub fn remove(&mut self, ids: &[String]) {
        let ids: BTreeSet<&str> = ids.iter().map(String::as_str).collect();
        self.0.retain(|record| !ids.contains(record.id.as_str()));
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
            session.is_completed()
                && !session.origin.replay
                && record.puzzle_id == session.puzzle_id
                && record.time == time
                && record.completed_at >= session.started_at
        };
        (self.0.iter().rev()).find(|record| record.id == session.id || foreign(record))
    }

    /// The record that `session` has earned and does not have yet, so that asking again after a
    /// reload or a crash never writes a second.
    pub fn record_due(&self, session: &Session, archive: &Archive) -> Option<Record> {
        let written = self
            .record_of(session)
            .or(archive.waiting().record_of(session));
        (session.is_completed() && written.is_none())
            .then(|| Record::of(session, self.bests(session.puzzle.level, archive)))
    }

    /// The first time that these clues were solved, if they were.
    pub fn first_solve(&self, clues: &Grid) -> Option<&Record> {
        // Each new game asks, so texts are compared: most differ at once, and none is parsed.
        let id = Session::puzzle_id_of(clues);
        let is_same = |(written, wanted)| written == wanted || (written, wanted) == (b'.', b'0');
        self.0.iter().find(|record| {
            let written = record.written_clues();
            written.len() == id.len() && written.bytes().zip(id.bytes()).all(is_same)
        })
    }

    pub fn bests(&self, level: Level, archive: &Archive) -> Option<Bests> {
        let here = self.at(Some(level)).filter_map(Bests::of);
        here.chain(archive.bests(level)).reduce(Bests::best_of)
    }

    /// The records at `level`, or at every level, oldest first.
    pub fn at(&self, level: Option<Level>) -> impl Iterator<Item = &Record> {
        (self.0.iter()).filter(move |record| level.is_none_or(|level| record.level == level))
    }

    /// Ties keep their order by date.
    pub fn sorted(&self, level: Option<Level>, by: SortBy, order: Order) -> Vec<&Record> {
        let mut records: Vec<_> = self.at(level).collect();
        records.sort_by_key(|record| match by {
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
