//! The levels that a player has made or been given, and which of them are solved.

use std::sync::Arc;

use super::draft::{Draft, LevelKey, layout_hash, tidy_name};
use crate::{
    common::{fields::Extra, random::stable_hash, time::Timestamp},
    one_line::{Level, Puzzle, saving::after},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub key: LevelKey,
    pub level: Arc<Level>,
    pub changed_at: Timestamp,
    pub(super) extra: Extra,
}

impl Shelved {
    /// A draft that replaces this level when it is saved.
    pub fn draft(&self) -> Draft {
        Draft::of(self.key, Puzzle::clone(&self.level))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    /// The one changed last comes first.
    pub(super) levels: Vec<Shelved>,
    /// When each level was deleted, so that a stale tab cannot bring it back. In order of key.
    pub(super) deleted: Vec<(LevelKey, Timestamp)>,
    /// Hashes of layouts, in order: renaming a level keeps its mark, and moving a wall does not.
    pub(super) solved: Vec<u64>,
    pub(super) extra: Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "My levels is full: it holds {} levels or {} MB. Export and delete some to make room.",
    Shelf::MAX_LEVELS,
    Shelf::MAX_BYTES >> 20
)]
pub struct ShelfFull;

/// What became of the levels in a file or a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Import {
    pub added: usize,
    pub already_there: usize,
    pub no_room: usize,
}

impl Shelf {
    pub const KEY: &str = "triptych:one-line:levels";
    pub const MAX_LEVELS: usize = 500;
    /// The browser's five megabytes are shared with every other save.
    pub const MAX_BYTES: usize = 2 << 20;

    pub fn levels(&self) -> &[Shelved] {
        &self.levels
    }

    pub fn get(&self, key: LevelKey) -> Option<&Shelved> {
        self.levels.iter().find(|each| each.key == key)
    }

    /// Whether a level with this name, layout and start is here.
    pub fn holds(&self, puzzle: &Puzzle) -> bool {
        let wanted = identity(puzzle);
        let mut namesakes = self
            .levels
            .iter()
            .filter(|each| each.level.name == puzzle.name);
        namesakes.any(|each| identity(&each.level) == wanted)
    }

    /// Whether replacing `draft` would lose work.
    pub fn lacks(&self, draft: &Draft) -> bool {
        draft.edited && !draft.puzzle.elements.is_empty() && !self.holds(&draft.puzzle)
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.binary_search(&layout_hash(puzzle)).is_ok()
    }

    pub fn mark_solved(&mut self, puzzle: &Puzzle) {
        self.mark(layout_hash(puzzle));
    }

    pub(super) fn mark(&mut self, layout: u64) {
        if let Err(place) = self.solved.binary_search(&layout) {
            self.solved.insert(place, layout);
        }
    }

    /// Saves a draft's level, in place of the one that it was opened from or last saved as.
    pub fn save(&mut self, key: LevelKey, level: Level, now: Timestamp) -> Result<(), ShelfFull> {
        let others = || self.levels.iter().filter(|each| each.key != key);
        let bytes: usize = others().map(|each| size(&each.level)).sum();
        if others().count() >= Self::MAX_LEVELS || bytes + size(&level) > Self::MAX_BYTES {
            return Err(ShelfFull);
        }
        // An id of its own, so that an export of every level does not repeat one.
        let is_free = |id: &u64| others().all(|each| each.level.id != *id);
        let id = [level.id].into_iter().chain(1..).find(is_free);
        let level = amended(&level, |puzzle| puzzle.id = id.unwrap_or(1));
        self.put(key, level, now);
        Ok(())
    }

    /// Adds each level that is not here already, for as long as there is room.
    pub fn import(&mut self, levels: Vec<Level>, now: Timestamp) -> Import {
        let mut report = Import::default();
        let mut bytes: usize = self.levels.iter().map(|each| size(&each.level)).sum();
        let mut here: Vec<u64> = self
            .levels
            .iter()
            .map(|each| identity(&each.level))
            .collect();
        for level in levels {
            let identity = identity(&level);
            if here.contains(&identity) {
                report.already_there += 1;
            } else if self.levels.len() >= Self::MAX_LEVELS
                || bytes + size(&level) > Self::MAX_BYTES
            {
                report.no_room += 1;
            } else {
                // Each is dated just before the last, which keeps the order of the file.
                let at = Timestamp(now.0.saturating_sub(report.added as i64));
                bytes += size(&level);
                report.added += 1;
                here.push(identity);
                self.put(LevelKey::new(&level, at), level, at);
            }
        }
        report
    }

    pub fn rename(&mut self, key: LevelKey, name: &str, now: Timestamp) {
        if let Some(old) = self.get(key) {
            self.put(
                key,
                amended(&old.level, |new| new.name = tidy_name(name)),
                now,
            );
        }
    }

    pub fn delete(&mut self, key: LevelKey, now: Timestamp) {
        self.bury(key, self.after_last_change(key, now));
    }

    pub(super) fn after_last_change(&self, key: LevelKey, now: Timestamp) -> Timestamp {
        let last = self.last_change(key);
        last.map_or(now, |last| after(last, now))
    }

    fn last_change(&self, key: LevelKey) -> Option<Timestamp> {
        let saved = self.get(key).map(|each| each.changed_at);
        saved.or(self.deletion(key).ok().map(|place| self.deleted[place].1))
    }

    /// Where a level is in `deleted`, or else where it would go.
    pub(super) fn deletion(&self, key: LevelKey) -> Result<usize, usize> {
        self.deleted.binary_search_by_key(&key, |each| each.0)
    }

    fn put(&mut self, key: LevelKey, level: Level, now: Timestamp) {
        self.take_in(Shelved {
            key,
            level: level.into(),
            changed_at: self.after_last_change(key, now),
            extra: self
                .get(key)
                .map(|old| old.extra.clone())
                .unwrap_or_default(),
        });
    }

    /// Keeps `entry`, unless its level has been changed or deleted since.
    pub(super) fn take_in(&mut self, entry: Shelved) {
        if self.last_change(entry.key) <= Some(entry.changed_at) {
            self.deleted.retain(|each| each.0 != entry.key);
            self.levels.retain(|each| each.key != entry.key);
            let rank = |each: &Shelved| (each.changed_at, each.key);
            let place = self
                .levels
                .partition_point(|each| rank(each) > rank(&entry));
            self.levels.insert(place, entry);
        }
    }

    /// Deletes a level, unless it has been changed since `at`.
    pub(super) fn bury(&mut self, key: LevelKey, at: Timestamp) {
        if self.last_change(key) < Some(at) {
            self.levels.retain(|each| each.key != key);
            match self.deletion(key) {
                Ok(place) => self.deleted[place].1 = at,
                Err(place) => self.deleted.insert(place, (key, at)),
            }
        }
    }
}

fn identity(puzzle: &Puzzle) -> u64 {
    let start = puzzle.start_hint.map(|at| at.rounded(1000.0));
    let start = start
        .map(|at| format!("{} {}", at.x, at.y))
        .unwrap_or_default();
    stable_hash(format!("{} {start}/{}", layout_hash(puzzle), puzzle.name).as_bytes())
}

fn size(level: &Level) -> usize {
    level.to_json().to_string().len()
}

/// `level` with a change that cannot make it invalid.
fn amended(level: &Level, change: impl FnOnce(&mut Puzzle)) -> Level {
    let mut puzzle = Puzzle::clone(level);
    change(&mut puzzle);
    puzzle.try_into().unwrap_or_else(|_| level.clone())
}
