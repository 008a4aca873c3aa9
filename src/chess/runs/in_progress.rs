//! The runs that are under way: one of Storm, one of Streak, and a cycle of each set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Results, Run, RunKind, Set, later_than};
use crate::common::{
    document::{self, DecodeError, Decoded, Document, Extra},
    time::Timestamp,
};

const VERSION: u64 = 1;
const MOST_ENDED: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    /// A [`RunKind::key`].
    mode: String,
    /// The later of two copies stands.
    at: Timestamp,
    /// Nothing once it has ended, so that another tab's copy does not bring it back.
    #[serde(default)]
    run: Option<Run>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct InProgress {
    /// Oldest first.
    runs: Vec<Entry>,
    #[serde(flatten)]
    extra: Extra,
}

impl InProgress {
    pub const KEY: &str = "triptych:chess:runs";

    pub fn get(&self, kind: RunKind) -> Option<&Run> {
        let key = kind.key();
        self.runs.iter().find(|it| it.mode == key)?.run.as_ref()
    }

    /// As [`Self::get`], but not a run that has its score. A page can be killed between the two writes.
    pub fn unscored(&self, kind: RunKind, results: &Results) -> Option<&Run> {
        let scores = results.scores(kind)?;
        self.get(kind).filter(|run| scores.of(run).is_none())
    }

    pub fn set(&mut self, kind: RunKind, run: Option<Run>, now: Timestamp) {
        let (mode, at) = (
            kind.key(),
            later_than(self.runs.last().map(|it| it.at), now),
        );
        self.keep(Entry { mode, at, run });
    }

    /// Takes a backup's run of each kind that has none begun here. `results` has taken in the
    /// backup's already, and `ids` renames its collections.
    pub fn take_in(&mut self, backup: &Self, results: &Results, ids: &BTreeMap<String, String>) {
        let cycles = results.sets().iter().map(Set::kind);
        for kind in cycles.chain([RunKind::Storm, RunKind::Streak]) {
            let begun = |runs: &Self| {
                runs.unscored(kind, results)
                    .filter(|it| it.has_begun())
                    .cloned()
            };
            if let (None, Some(mut run)) = (begun(self), begun(backup)) {
                run.rename(ids);
                let at = run.started_at;
                self.set(kind, Some(run), at);
            }
        }
    }

    fn keep(&mut self, entry: Entry) {
        let runs = &mut self.runs;
        if runs
            .iter()
            .any(|held| held.mode == entry.mode && held.at > entry.at)
        {
            return;
        }
        runs.retain(|held| held.mode != entry.mode);
        let place = runs.partition_point(|held| (held.at, &held.mode) < (entry.at, &entry.mode));
        runs.insert(place, entry);
        let ended = || runs.iter().enumerate().filter(|(_, it)| it.run.is_none());
        if let Some((oldest, _)) = ended().next().filter(|_| ended().count() > MOST_ENDED) {
            runs.remove(oldest);
        }
    }
}

impl Document for InProgress {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        Ok(document::read(text, VERSION)?.map(|unordered| {
            let mut runs = Self::default();
            runs.merge(unordered);
            runs
        }))
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        self.extra.extend(incoming.extra);
        incoming.runs.into_iter().for_each(|entry| self.keep(entry));
    }
}
