//! A finished game, as the documented `GameRecord`.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{
    GameLog, Session,
    saved::{KeptPuzzle, values},
};
use crate::{
    common::{document::Extra, time::Timestamp},
    sudoku::{Grid, Level, variant::VariantPuzzle},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    #[serde(rename = "recordId", deserialize_with = "values::id")]
    pub id: String,
    #[serde(deserialize_with = "values::moment")]
    pub completed_at: Timestamp,
    #[serde(rename = "totalTime", deserialize_with = "values::millis")]
    pub time: u64,
    #[serde(rename = "errorCount")]
    pub errors: u32,
    #[serde(rename = "difficultyLevel")]
    pub level: Level,
    #[serde(deserialize_with = "values::id")]
    pub puzzle_id: String,
    #[serde(rename = "isPersonalBest")]
    pub best: NewBests,
    /// For a game that came with an id which does not encode them.
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_replay: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_continued: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_unrated: bool,
    /// A variant's, in its setter's words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub used_hints: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub used_check: bool,
    /// Only the latest few records keep theirs.
    #[serde(default, skip_serializing_if = "GameLog::is_empty")]
    pub log: GameLog,
    /// Likewise.
    #[serde(rename = "variantPuzzle", skip_serializing_if = "Option::is_none")]
    pub(super) kept: Option<Box<KeptPuzzle>>,
    #[serde(flatten)]
    extra: Extra,
}

/// Which bests a game set when it was finished.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NewBests {
    pub fastest_time: bool,
    pub fewest_errors: bool,
    #[serde(flatten)]
    extra: Extra,
}

/// Why a game sets no best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Not all its rules are known, so it has no level.
    Unrated,
    Replay,
    /// It began with the digits of another program's saved game.
    Continued,
    Hints,
    Check,
}

impl Record {
    /// `bests` are those at its level so far.
    pub(super) fn of(game: &Session, bests: Option<Bests>) -> Self {
        let clues = Session::puzzle_id_of(&game.puzzle.clues);
        let variant = game.variant.as_deref();
        let mut record = Self {
            id: game.id.clone(),
            completed_at: game.timer.last_activity,
            time: game.timer.watch.banked(),
            errors: game.errors.count,
            level: game.puzzle.level,
            puzzle_id: game.puzzle_id.clone(),
            best: NewBests::default(),
            clues: (variant.is_none() && clues != game.puzzle_id).then_some(clues),
            is_replay: game.origin.replay,
            is_continued: game.origin.continued,
            is_unrated: !game.knows_its_rules(),
            title: variant.map(|it| it.title.clone()).unwrap_or_default(),
            used_hints: game.used_hints,
            used_check: game.used_check,
            log: GameLog::default(),
            kept: game.variant_puzzle().and_then(KeptPuzzle::of).map(Box::new),
            extra: Extra::new(),
        };
        if record.has_debrief() {
            record.log = game.log.clone();
        }
        if record.mark().is_none() {
            record.best.fastest_time = bests.is_none_or(|bests| record.time < bests.time);
            record.best.fewest_errors = bests.is_none_or(|bests| record.errors < bests.errors);
        }
        record
    }

    pub fn mark(&self) -> Option<Mark> {
        let marks = [
            (self.is_unrated, Mark::Unrated),
            (self.is_replay, Mark::Replay),
            (self.is_continued, Mark::Continued),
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

    /// The puzzle of a variant, if it is still kept.
    pub fn variant_puzzle(&self) -> Option<VariantPuzzle> {
        self.kept.as_ref()?.read(self.level)
    }

    /// Whether its puzzle is known, with all its rules, so that the solver can go over it.
    pub fn has_debrief(&self) -> bool {
        !self.is_unrated && (self.kept.is_some() || self.clues().is_some())
    }

    pub(super) fn written_clues(&self) -> &str {
        self.clues.as_ref().unwrap_or(&self.puzzle_id)
    }
}

/// The least time and the fewest errors at one level, which may be from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bests {
    pub level: Level,
    pub time: u64,
    pub errors: u32,
}

impl Bests {
    pub(super) fn of(record: &Record) -> Option<Self> {
        let Record {
            level,
            time,
            errors,
            ..
        } = *record;
        record.mark().is_none().then_some(Self {
            level,
            time,
            errors,
        })
    }

    pub(super) fn best_of(self, other: Self) -> Self {
        Self {
            time: self.time.min(other.time),
            errors: self.errors.min(other.errors),
            ..self
        }
    }
}
