//! The saved scores of Storm and Streak, and the sets of Cycles with theirs.

use std::{collections::BTreeMap, mem};

use serde::{Deserialize, Serialize};

use super::{Run, RunKind, Scores, later_than};
use crate::{
    chess::{library::query::Filter, trainer::PuzzleRef},
    common::{
        document::{self, DecodeError, Decoded, Document, Extra},
        time::Timestamp,
    },
};

const VERSION: u64 = 1;
/// Only a tab that is open now can hold a deleted set, so older deletions need no record.
const MOST_DELETIONS: usize = 50;

/// The time at which the set was made, in milliseconds.
pub type SetId = i64;

/// Puzzles of one collection, fixed once and solved again and again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Set {
    pub id: SetId,
    /// When it was made, or brought back by a backup. It outlives any earlier deletion.
    #[serde(default)]
    pub added_at: Timestamp,
    pub collection: String,
    /// The collection's, when the set was made.
    #[serde(default)]
    pub title: String,
    /// What its puzzles were chosen by, and how many earlier matches were passed over.
    #[serde(default)]
    pub filter: Filter,
    #[serde(default)]
    pub offset: u32,
    pub puzzles: Vec<String>,
    #[serde(default)]
    pub cycles: Scores,
}

impl Set {
    /// Enough for the whole of the book that the method comes from.
    pub const MOST_PUZZLES: u32 = 1200;

    pub fn kind(&self) -> RunKind {
        RunKind::Cycle(self.id)
    }

    pub fn puzzle(&self, index: usize) -> Option<PuzzleRef> {
        Some(PuzzleRef {
            collection: self.collection.clone(),
            id: self.puzzles.get(index)?.clone(),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Results {
    storm: Scores,
    streak: Scores,
    /// Oldest first.
    sets: Vec<Set>,
    /// Each with the time of its deletion, oldest first.
    deleted_sets: Vec<(Timestamp, SetId)>,
    #[serde(flatten)]
    extra: Extra,
}

impl Results {
    pub const KEY: &str = "triptych:chess:results";
    /// No more can be made. A backup may bring more.
    pub const MOST_SETS: usize = 12;

    /// Nothing for a set that is not there.
    pub fn scores(&self, kind: RunKind) -> Option<&Scores> {
        match kind {
            RunKind::Storm => Some(&self.storm),
            RunKind::Streak => Some(&self.streak),
            RunKind::Cycle(_) => Some(&self.set(kind)?.cycles),
        }
    }

    pub fn sets(&self) -> &[Set] {
        &self.sets
    }

    pub fn set(&self, kind: RunKind) -> Option<&Set> {
        self.sets.iter().find(|set| set.kind() == kind)
    }

    pub fn has_room_for_set(&self) -> bool {
        self.sets.len() < Self::MOST_SETS
    }

    pub fn score_count(&self) -> usize {
        let cycles = self.sets.iter().map(|set| &set.cycles);
        (cycles
            .chain([&self.storm, &self.streak])
            .map(|it| it.scores.len()))
        .sum()
    }

    pub fn record(&mut self, kind: RunKind, run: &Run, now: Timestamp) {
        let scores = match kind {
            RunKind::Storm => Some(&mut self.storm),
            RunKind::Streak => Some(&mut self.streak),
            RunKind::Cycle(id) => {
                (self.sets.iter_mut().find(|set| set.id == id)).map(|set| &mut set.cycles)
            }
        };
        if let Some(scores) = scores {
            let finished = Scores {
                scores: vec![run.score(now)],
                last: Some(run.clone()),
            };
            scores.pool(finished, kind);
        }
    }

    /// Gives the set its id, which no other set has had.
    pub fn add_set(&mut self, mut set: Set, now: Timestamp) -> RunKind {
        let deleted = self.deleted_sets.iter().map(|&(at, _)| at);
        set.added_at = later_than(
            self.sets.iter().map(|it| it.added_at).chain(deleted).max(),
            now,
        );
        set.id = set.added_at.0;
        let kind = set.kind();
        self.sets.push(set);
        kind
    }

    /// Gives the kinds of run that have gone.
    pub fn delete_sets(&mut self, goes: impl Fn(&Set) -> bool, now: Timestamp) -> Vec<RunKind> {
        let going = || self.sets.iter().filter(|set| goes(set));
        let kinds = going().map(Set::kind).collect();
        let deletions = going().map(|set| (later_than(Some(set.added_at), now), set.id));
        self.deleted_sets.extend(deletions);
        self.apply_deletions();
        kinds
    }

    /// Takes in a backup, with the sets that were deleted since. `ids` renames its collections.
    pub fn take_in(&mut self, mut backup: Self, ids: &BTreeMap<String, String>) {
        let last_runs = [&mut backup.storm.last, &mut backup.streak.last];
        last_runs
            .into_iter()
            .flatten()
            .for_each(|run| run.rename(ids));
        for set in &mut backup.sets {
            set.collection = ids.get(&set.collection).unwrap_or(&set.collection).clone();
            let deleted = self.deleted_sets.iter().filter(|&&(_, id)| id == set.id);
            set.added_at = later_than(deleted.map(|&(at, _)| at).max(), set.added_at);
        }
        backup.deleted_sets.clear();
        self.merge(backup);
    }

    fn apply_deletions(&mut self) {
        let deleted = &mut self.deleted_sets;
        deleted.sort_unstable();
        deleted.dedup();
        (self.sets).retain(|set| {
            !deleted
                .iter()
                .any(|&(at, id)| id == set.id && at >= set.added_at)
        });
        deleted.drain(..deleted.len().saturating_sub(MOST_DELETIONS));
    }
}

impl Document for Results {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        Ok(document::read(text, VERSION)?.map(|unordered| {
            let mut results = Self::default();
            results.merge(unordered);
            results
        }))
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        self.storm.pool(incoming.storm, RunKind::Storm);
        self.streak.pool(incoming.streak, RunKind::Streak);
        for mut set in incoming.sets {
            let (kind, cycles) = (set.kind(), mem::take(&mut set.cycles));
            let place = self.sets.partition_point(|held| held.id < set.id);
            match self.sets.get_mut(place).filter(|held| held.id == set.id) {
                Some(held) if set.added_at > held.added_at => {
                    (held.added_at, held.collection) = (set.added_at, set.collection);
                }
                Some(_) => {}
                None => self.sets.insert(place, set),
            }
            self.sets[place].cycles.pool(cycles, kind);
        }
        self.deleted_sets.extend(incoming.deleted_sets);
        self.apply_deletions();
        self.extra.extend(incoming.extra);
    }
}
