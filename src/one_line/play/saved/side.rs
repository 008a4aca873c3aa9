//! Which levels of the side chapters are won, and which are open.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::progress::Number;
use crate::{
    common::document::{self, DecodeError, Decoded, Document, Extra},
    one_line::{
        LevelId, Rule,
        campaign::{Chapter, SIDE_CHAPTERS},
    },
};

const VERSION: u64 = 1;
const OPEN_AT_A_TIME: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SideProgress {
    /// Ids that this release has no level for are kept.
    completed_levels: BTreeSet<Number>,
    #[serde(flatten)]
    extra: Extra,
}

impl SideProgress {
    pub const KEY: &str = "triptych:one-line:side-chapters";

    pub fn is_completed(&self, level: LevelId) -> bool {
        self.completed_levels.contains(&Number(level))
    }

    /// The levels of `chapter` that are offered and not yet won.
    pub fn waiting_in(&self, chapter: &Chapter) -> impl Iterator<Item = LevelId> {
        let unsolved = chapter.levels().filter(|&level| !self.is_completed(level));
        unsolved.take(OPEN_AT_A_TIME)
    }

    /// Whether the player has won a level of the chapter that teaches `rule`.
    pub fn has_met(&self, rule: Rule) -> bool {
        let teaching = SIDE_CHAPTERS.iter().filter(|it| it.rules == [rule]);
        (teaching.flat_map(Chapter::levels)).any(|level| self.is_completed(level))
    }

    pub fn record_win(&mut self, level: LevelId) {
        self.completed_levels.insert(Number(level));
    }
}

impl Document for SideProgress {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        document::read(text, VERSION)
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        self.completed_levels.extend(incoming.completed_levels);
        self.extra.extend(incoming.extra);
    }
}
