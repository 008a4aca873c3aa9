//! The levels that a player has made or been given, and which of them are solved.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Level, Puzzle, advice::Rating, level::write_level, stamp};
use crate::common::{
    document::{self, DecodeError, Decoded, Document, Extra},
    time::Timestamp,
};

pub(super) const NEWEST_VERSION: u64 = 2;

/// A save that holds a rule is version 2, so that an app from before the rules refuses it. That app
/// would drop their fields, and save the levels again without them.
pub(super) fn version_for<'a>(mut puzzles: impl Iterator<Item = &'a Puzzle>) -> u64 {
    match puzzles.all(|puzzle| puzzle.rules().is_empty()) {
        true => 1,
        false => NEWEST_VERSION,
    }
}

/// Tells a player's levels apart. Their ids cannot, since a file or a link may carry any id.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct LevelKey(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedLevel {
    #[serde(default)]
    pub key: LevelKey,
    #[serde(default)]
    changed_at: Timestamp,
    pub level: Arc<Level>,
    /// Until the solver has answered, the level's difficulty is only what its source claimed.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Finding>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Finding {
    Solvable,
    Unsolvable,
    Unknown,
}

impl SavedLevel {
    /// A level that is yet to be rated, and to be given its place.
    pub fn new(level: Arc<Level>) -> Self {
        Self {
            key: LevelKey::default(),
            changed_at: Timestamp::default(),
            level,
            verdict: None,
            extra: Extra::new(),
        }
    }

    pub fn rating(&self) -> Option<Rating> {
        Some(match self.verdict? {
            Finding::Solvable => Rating::Difficulty(self.level.difficulty),
            Finding::Unsolvable => Rating::Unsolvable,
            Finding::Unknown => Rating::Unknown,
        })
    }

    fn rate(&mut self, rating: Rating) {
        self.verdict = Some(match rating {
            Rating::Difficulty(difficulty) => {
                Arc::make_mut(&mut self.level).set_difficulty(difficulty);
                Finding::Solvable
            }
            Rating::Unsolvable => Finding::Unsolvable,
            Rating::Unknown => Finding::Unknown,
        });
    }

    fn size(&self) -> usize {
        write_level(&self.level).len()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MyLevels {
    /// The one changed last comes first.
    levels: Vec<SavedLevel>,
    /// When each level was deleted, so that a stale tab cannot bring it back. In order of key.
    deleted: Vec<(LevelKey, Timestamp)>,
    /// Hashes of layouts: renaming a level keeps its mark, and moving a wall does not.
    solved: BTreeSet<u64>,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// What became of the levels in a file, a link or a backup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Import {
    pub added: usize,
    pub already_there: usize,
    pub no_room: usize,
}

impl MyLevels {
    pub const KEY: &str = "triptych:one-line:levels";
    pub const MAX_LEVELS: usize = 500;
    /// The browser's five megabytes are shared with every other save.
    pub const MAX_BYTES: usize = 2 << 20;

    pub fn levels(&self) -> &[SavedLevel] {
        &self.levels
    }

    pub fn get(&self, key: LevelKey) -> Option<&SavedLevel> {
        self.levels.iter().find(|each| each.key == key)
    }

    /// Whether a level with this name, layout and start is here.
    pub fn holds(&self, puzzle: &Puzzle) -> bool {
        let mut levels = self.levels.iter().map(|each| &each.level);
        levels.any(|level| level.name == puzzle.name && level.identity() == puzzle.identity())
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.layout_hash())
    }

    pub fn mark_solved(&mut self, puzzle: &Puzzle) {
        self.solved.insert(puzzle.layout_hash());
    }

    pub fn unrated(&self) -> impl Iterator<Item = &Arc<Level>> {
        let unrated = self.levels.iter().filter(|each| each.verdict.is_none());
        unrated.map(|each| &each.level)
    }

    /// Gives the solver's rating to the levels that lack one, by the hashes of their boards.
    pub fn rate(&mut self, ratings: &BTreeMap<u64, Rating>) {
        for entry in self.levels.iter_mut().filter(|each| each.verdict.is_none()) {
            if let Some(&rating) = ratings.get(&entry.level.board_hash()) {
                entry.rate(rating);
            }
        }
    }

    /// Saves `level` in place of the one under `key`, or else as a new one.
    pub fn save(
        &mut self,
        key: Option<LevelKey>,
        mut level: Level,
        rating: Option<Rating>,
        now: Timestamp,
    ) -> Result<SavedLevel, Full> {
        let key = key.unwrap_or_else(|| self.free_key(&level, now));
        let others = || self.levels.iter().filter(|each| each.key != key);
        // An id of its own, so that an export of every level does not repeat one.
        let is_free = |id: &u64| others().all(|each| each.level.id != *id);
        level.set_id([level.id].into_iter().chain(1..).find(is_free).unwrap_or(1));
        let mut entry = SavedLevel {
            key,
            changed_at: self.next_stamp(now),
            extra: (self.get(key).map(|old| old.extra.clone())).unwrap_or_default(),
            ..SavedLevel::new(level.into())
        };
        rating.into_iter().for_each(|rating| entry.rate(rating));
        let bytes = others().map(SavedLevel::size).sum::<usize>() + entry.size();
        let fits = match self.get(key) {
            // A merge can pass the limits, and its levels can still be changed.
            Some(old) => bytes <= Self::MAX_BYTES || entry.size() <= old.size(),
            None => Self::has_room_for(self.levels.len() + 1, bytes),
        };
        if !fits {
            return Err(Full);
        }
        self.take_in(entry.clone());
        Ok(entry)
    }

    /// Adds each level that is not here already, for as long as there is room.
    pub fn import(&mut self, entries: Vec<SavedLevel>, now: Timestamp) -> Import {
        self.add(entries, Self::has_room_for, now)
    }

    /// Adds each level that is not here already, even past the limits, and says how many that was.
    pub fn add_all(&mut self, entries: Vec<SavedLevel>, now: Timestamp) -> usize {
        self.add(entries, |_, _| true, now).added
    }

    /// How many levels are past the limits, counting from the one changed last.
    pub fn excess(&self) -> usize {
        let mut bytes = 0;
        let within = (self.levels.iter().zip(1..)).take_while(|(entry, count)| {
            bytes += entry.size();
            Self::has_room_for(*count, bytes)
        });
        self.levels.len() - within.count()
    }

    /// No level replaces another, whatever its key.
    fn add(
        &mut self,
        entries: Vec<SavedLevel>,
        fits: fn(usize, usize) -> bool,
        now: Timestamp,
    ) -> Import {
        let mut report = Import::default();
        let mut bytes: usize = self.levels.iter().map(SavedLevel::size).sum();
        // With its key, since a backup may hold two levels that are alike.
        let mut arrived = BTreeSet::new();
        let here: BTreeSet<u64> = self.levels.iter().map(|it| it.level.identity()).collect();
        let mut added = Vec::new();
        for entry in entries {
            let (identity, size) = (entry.level.identity(), entry.size());
            if here.contains(&identity) || arrived.contains(&(identity, entry.key)) {
                report.already_there += 1;
            } else if fits(self.levels.len() + added.len() + 1, bytes + size) {
                bytes += size;
                arrived.insert((identity, entry.key));
                added.push(entry);
            } else {
                report.no_room += 1;
            }
        }
        report.added = added.len();
        // The last one first, so that they are listed in the order in which they came.
        for mut entry in added.into_iter().rev() {
            entry.changed_at = self.next_stamp(now);
            if entry.key == LevelKey::default() || self.get(entry.key).is_some() {
                entry.key = self.free_key(&entry.level, now);
            }
            self.take_in(entry);
        }
        report
    }

    pub fn add_marks_of(&mut self, other: &Self) {
        self.solved.extend(&other.solved);
    }

    pub fn rename(&mut self, key: LevelKey, name: &str, now: Timestamp) {
        if let Some(mut entry) = self.get(key).cloned() {
            Arc::make_mut(&mut entry.level).rename(name);
            entry.changed_at = self.next_stamp(now);
            self.take_in(entry);
        }
    }

    pub fn delete(&mut self, key: LevelKey, now: Timestamp) {
        self.note_deletion(key, self.next_stamp(now));
    }

    fn has_room_for(levels: usize, bytes: usize) -> bool {
        levels <= Self::MAX_LEVELS && bytes <= Self::MAX_BYTES
    }

    /// Later than every change so far, so that one dated in the future does not stay on top.
    fn next_stamp(&self, now: Timestamp) -> Timestamp {
        let deletions = self.deleted.iter().map(|each| each.1);
        let changes = deletions.chain(self.levels.first().map(|each| each.changed_at));
        changes.max().map_or(now, |last| stamp(last, now))
    }

    /// A key that no level here has ever had, small enough for a JavaScript number.
    fn free_key(&self, level: &Level, now: Timestamp) -> LevelKey {
        let mut key = LevelKey((level.identity() ^ now.0.unsigned_abs()) % (1 << 52) + 1);
        while self.last_change(key).is_some() {
            key.0 += 1;
        }
        key
    }

    fn last_change(&self, key: LevelKey) -> Option<Timestamp> {
        let saved = self.get(key).map(|each| each.changed_at);
        saved.or(self.deletion(key).ok().map(|place| self.deleted[place].1))
    }

    /// Where a level is in `deleted`, or else where it would go.
    fn deletion(&self, key: LevelKey) -> Result<usize, usize> {
        self.deleted.binary_search_by_key(&key, |each| each.0)
    }

    /// Keeps `entry`, unless its level has been changed, rated or deleted since.
    fn take_in(&mut self, entry: SavedLevel) {
        let is_rated = self.get(entry.key).is_some_and(|it| it.verdict.is_some());
        let ours = (self.last_change(entry.key), is_rated);
        if ours <= (Some(entry.changed_at), entry.verdict.is_some()) {
            self.deleted.retain(|each| each.0 != entry.key);
            self.levels.retain(|each| each.key != entry.key);
            let rank = |each: &SavedLevel| (each.changed_at, each.key);
            let place = (self.levels).partition_point(|each| rank(each) > rank(&entry));
            self.levels.insert(place, entry);
        }
    }

    /// Deletes a level, unless it has been changed since `at`.
    fn note_deletion(&mut self, key: LevelKey, at: Timestamp) {
        if self.last_change(key) < Some(at) {
            self.levels.retain(|each| each.key != key);
            match self.deletion(key) {
                Ok(place) => self.deleted[place].1 = at,
                Err(place) => self.deleted.insert(place, (key, at)),
            }
        }
    }
}

impl Document for MyLevels {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        // Merging puts the lists in order, and leaves one entry for each key.
        Ok(document::read(text, NEWEST_VERSION)?.map(|mut read: Self| {
            for entry in (read.levels.iter_mut()).filter(|it| it.key == LevelKey::default()) {
                entry.key = LevelKey(entry.level.identity());
            }
            let mut levels = Self::default();
            levels.merge(read);
            levels
        }))
    }

    fn encode(&self) -> String {
        document::write(self, version_for(self.levels.iter().map(|it| &**it.level)))
    }

    fn merge(&mut self, incoming: Self) {
        self.add_marks_of(&incoming);
        for entry in incoming.levels {
            self.take_in(entry);
        }
        for (key, at) in incoming.deleted {
            self.note_deletion(key, at);
        }
        self.extra.extend(incoming.extra);
    }
}
