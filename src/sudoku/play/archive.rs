//! What the page keeps at hand about records that have left the history.

use serde::{Deserialize, Serialize};

use super::{Bests, History};
use crate::{
    common::document::{self, DecodeError, Decoded, Document, Extra},
    sudoku::Level,
};

const VERSION: u64 = 1;

/// The records themselves live in IndexedDB, which answers too late for a result card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Archive {
    /// In order of level.
    bests: Vec<Bests>,
    waiting: History,
    /// The ids that last left the queue, so that another tab's copy does not put them back.
    last_stored: Vec<String>,
    #[serde(flatten)]
    extra: Extra,
}

impl Archive {
    pub const KEY: &str = "triptych:sudoku:archive";

    pub fn bests(&self, level: Level) -> Option<Bests> {
        let at_level = self.bests.iter().filter(|it| it.level == level);
        at_level.copied().reduce(Bests::best_of)
    }

    /// Records that have left the history and are not yet known to be in IndexedDB.
    pub fn waiting(&self) -> &History {
        &self.waiting
    }

    pub fn queue(&mut self, records: &History) {
        self.improve(records.at(None).filter_map(Bests::of));
        self.waiting.merge(records.clone());
    }

    /// Notes that IndexedDB now holds `records`.
    pub fn stored(&mut self, records: &History) {
        self.improve(records.at(None).filter_map(Bests::of));
        let (queued, stored) = (self.waiting.ids(), records.ids());
        self.waiting.remove(&stored);
        if self.waiting.records().len() < queued.len() {
            self.last_stored = queued;
            self.last_stored.retain(|id| stored.contains(id));
        }
    }

    pub fn take_bests(&mut self, other: &Self) {
        self.improve(other.bests.iter().copied());
    }

    fn improve(&mut self, bests: impl IntoIterator<Item = Bests>) {
        self.bests.extend(bests);
        self.bests = Level::all().filter_map(|level| self.bests(level)).collect();
    }
}

impl Document for Archive {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, VERSION)
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        self.take_bests(&incoming);
        self.queue(&incoming.waiting);
        self.waiting.remove(&self.last_stored);
        self.waiting.remove(&incoming.last_stored);
        self.last_stored = incoming.last_stored;
        self.extra.extend(incoming.extra);
    }
}
