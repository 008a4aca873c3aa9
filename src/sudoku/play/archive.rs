//! What the page keeps at hand about records that have left the history.

use super::{Bests, History};
use crate::{common::fields::Extra, sudoku::Level};

/// The records themselves live in IndexedDB, which answers too late for a result card.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    pub(super) bests: [Option<Bests>; 10],
    pub(super) waiting: History,
    /// The ids that last left the queue, so that another tab's copy does not put them back.
    pub(super) last_stored: Vec<String>,
    pub(super) extra: Extra,
}

impl Archive {
    pub fn bests(&self, level: Level) -> Option<Bests> {
        self.bests[level.index()]
    }

    /// Records that have left the history and are not yet known to be in IndexedDB.
    pub fn waiting(&self) -> &History {
        &self.waiting
    }

    pub fn queue(&mut self, records: &History) {
        self.count_bests(records);
        self.waiting.add(records.records().to_vec());
    }

    /// Notes that IndexedDB now holds `records`.
    pub fn stored(&mut self, records: &History) {
        self.count_bests(records);
        let (queued, stored) = (self.waiting.ids(), records.ids());
        self.waiting.remove(&stored);
        if self.waiting.records().len() < queued.len() {
            self.last_stored = queued;
            self.last_stored.retain(|id| stored.contains(id));
        }
    }

    fn count_bests(&mut self, records: &History) {
        for record in records.records() {
            self.improve(record.level, Bests::of(record));
        }
    }

    pub(super) fn improve(&mut self, level: Level, bests: Option<Bests>) {
        let held = &mut self.bests[level.index()];
        *held = held.iter().copied().chain(bests).reduce(Bests::best_of);
    }
}
