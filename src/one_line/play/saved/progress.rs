//! Which of the bundled levels are won, and which are open.

use crate::{
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
        sorting::Sorting,
        time::Timestamp,
    },
    one_line::{LevelId, campaign::LAST_LEVEL, saving::object},
};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// In order, each once. Ids that this release has no level for are kept.
    completed: Vec<LevelId>,
    highest_unlocked: LevelId,
    last_played: Option<Timestamp>,
    extra: Extra,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            completed: Vec::new(),
            highest_unlocked: 1,
            last_played: None,
            extra: Extra::new(),
        }
    }
}

impl Progress {
    pub const KEY: &str = "one-line-progress";

    pub fn is_completed(&self, level: LevelId) -> bool {
        self.completed.binary_search(&level).is_ok()
    }

    pub fn is_unlocked(&self, level: LevelId) -> bool {
        level <= self.highest_unlocked
    }

    /// How many of `levels` are won.
    pub fn completed_among(&self, levels: impl Iterator<Item = LevelId>) -> usize {
        levels.filter(|&level| self.is_completed(level)).count()
    }

    /// The level to offer: the furthest that is open and not yet won.
    pub fn next_level(&self) -> Option<LevelId> {
        let open = 1..=self.highest_unlocked.min(LAST_LEVEL);
        open.rev().find(|&level| !self.is_completed(level))
    }

    pub fn has_played(&self) -> bool {
        self.last_played.is_some() || self.highest_unlocked > 1
    }

    pub fn note_play(&mut self, now: Timestamp) {
        self.last_played = Some(now);
    }

    pub fn record_win(&mut self, level: LevelId, now: Timestamp) {
        self.complete(level);
        self.note_play(now);
    }

    fn complete(&mut self, level: LevelId) {
        if let Err(place) = self.completed.binary_search(&level) {
            self.completed.insert(place, level);
        }
        self.highest_unlocked = self.highest_unlocked.max(level.saturating_add(1));
    }
}

impl Document for Progress {
    const NAME: &'static str = "One Line progress";

    /// A save from before version 1 has the same fields, but need not have `highestUnlocked`.
    /// Migrating it, like repairing a damaged one, works that out from the levels won.
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = Fields::parse(text)?;
        match fields.version(VERSION) {
            Err(newer @ DecodeError::Newer(_)) => return Err(newer),
            Err(damage) => fields.note_damage(damage.to_string()),
            Ok(_) => {}
        }
        let mut won = fields.salvage_each("completedLevels", |id| {
            let id = id.as_f64().filter(|id| id.fract() == 0.0 && *id >= 1.0);
            let bad = || DecodeError::Damaged("an entry is not a level number".into());
            id.map(|id| id as LevelId).ok_or_else(bad)
        });
        won.order_by(Ord::cmp);
        let highest: Option<f64> = fields.salvage("highestUnlocked");
        let played: Option<String> = fields.salvage("lastPlayed");
        let last_played = played.as_deref().and_then(Timestamp::from_iso);
        if played.is_some() && last_played.is_none() {
            fields.note_damage("“lastPlayed” is not a date".into());
        }
        Ok(fields.finish(|extra| {
            let mut progress = Self {
                completed: Vec::new(),
                highest_unlocked: highest.map_or(1, |level| (level as LevelId).max(1)),
                last_played,
                extra,
            };
            won.into_iter().for_each(|level| progress.complete(level));
            progress
        }))
    }

    fn encode(&self) -> String {
        let fields = vec![
            ("version", VERSION.into()),
            ("completedLevels", self.completed.clone().into()),
            ("highestUnlocked", self.highest_unlocked.into()),
            ("lastPlayed", self.last_played.map(Timestamp::to_iso).into()),
        ];
        object(&self.extra, fields).to_string()
    }

    fn merge(&mut self, incoming: Self) {
        (incoming.completed.into_iter()).for_each(|level| self.complete(level));
        self.highest_unlocked = self.highest_unlocked.max(incoming.highest_unlocked);
        self.last_played = self.last_played.max(incoming.last_played);
        self.extra.extend(incoming.extra);
    }
}
