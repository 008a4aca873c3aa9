//! Which levels of the main path are won, and which are open.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    common::{
        document::{self, DecodeError, Decoded, Document, Extra},
        time::Timestamp,
    },
    one_line::{LevelId, campaign::LAST_LEVEL, geometry::whole},
};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    /// Ids that this release has no level for are kept.
    completed_levels: BTreeSet<Number>,
    highest_unlocked: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_played: Option<Date>,
    #[serde(flatten)]
    extra: Extra,
}

/// A level's id, which may be spelled `3.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Number(pub LevelId);

impl Default for Number {
    fn default() -> Self {
        Self(1)
    }
}

impl TryFrom<f64> for Number {
    type Error = f64;

    fn try_from(number: f64) -> Result<Self, f64> {
        let id = whole(number).filter(|&id| id >= 1).ok_or(number)?;
        Ok(Self(id.unsigned_abs()))
    }
}

/// Saved as ISO text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Date(Timestamp);

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Timestamp::from_iso(&text).map(Self).ok_or(text)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.0.to_iso()
    }
}

impl Progress {
    pub const KEY: &str = "one-line-progress";

    pub fn is_completed(&self, level: LevelId) -> bool {
        self.completed_levels.contains(&Number(level))
    }

    pub fn is_unlocked(&self, level: LevelId) -> bool {
        level <= self.highest_unlocked.0
    }

    /// How many of `levels` are won.
    pub fn completed_among(&self, levels: impl Iterator<Item = LevelId>) -> usize {
        levels.filter(|&level| self.is_completed(level)).count()
    }

    /// The level to offer: the furthest that is open and not yet won.
    pub fn next_level(&self) -> Option<LevelId> {
        let open = 1..=self.highest_unlocked.0.min(LAST_LEVEL);
        open.rev().find(|&level| !self.is_completed(level))
    }

    pub fn has_played(&self) -> bool {
        self.last_played.is_some() || self.is_unlocked(2)
    }

    pub fn note_play(&mut self, now: Timestamp) {
        self.last_played = Some(Date(now));
    }

    pub fn record_win(&mut self, level: LevelId, now: Timestamp) {
        self.completed_levels.insert(Number(level));
        self.unlock_next();
        self.note_play(now);
    }

    fn unlock_next(&mut self) {
        const HIGHEST_EXACT: LevelId = (1 << 53) - 1;
        let furthest = self.completed_levels.last().map_or(0, |level| level.0);
        let next = Number(furthest.saturating_add(1).min(HIGHEST_EXACT));
        self.highest_unlocked = self.highest_unlocked.max(next);
    }
}

impl Document for Progress {
    /// A save from before version 1 has the same fields, but need not have `highestUnlocked`.
    /// Migrating it, like repairing a damaged one, works that out from the levels won.
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut read: Decoded<Self> = match document::read(text, VERSION) {
            // Even a damaged version number costs no levels.
            Err(DecodeError::Damaged(part)) if part == "version" => {
                let mut fields: Extra = serde_json::from_str(text).unwrap_or_default();
                fields.remove(&part);
                Decoded {
                    value: document::salvage(fields.into())?.value,
                    damage: Some(part),
                }
            }
            read => read?,
        };
        read.value.unlock_next();
        Ok(read)
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        self.completed_levels.extend(incoming.completed_levels);
        self.highest_unlocked = self.highest_unlocked.max(incoming.highest_unlocked);
        self.last_played = self.last_played.max(incoming.last_played);
        self.extra.extend(incoming.extra);
    }
}
