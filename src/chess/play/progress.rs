//! The `PuzzleSessionState` that is saved under a collection's id.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Bookmark, Outcome};
use crate::{
    chess::library::query::Filter,
    common::{
        document::{self, DecodeError, Decoded, Document, Extra},
        time::Timestamp,
    },
};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub collection_id: String,
    #[serde(flatten)]
    pub bookmark: Bookmark,
    #[serde(default, rename = "solvedPuzzles")]
    pub solved: BTreeSet<String>,
    #[serde(default)]
    pub auto_advance: bool,
    /// What Next and Previous keep to.
    #[serde(default, skip_serializing_if = "Filter::is_empty")]
    pub filter: Filter,
    #[serde(default, serialize_with = "to_iso", deserialize_with = "from_iso")]
    persisted_at: Timestamp,
    #[serde(flatten)]
    extra: Extra,
}

fn to_iso<S: Serializer>(time: &Timestamp, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&time.to_iso())
}

fn from_iso<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Timestamp, D::Error> {
    Ok(Timestamp::from_iso(&String::deserialize(deserializer)?).unwrap_or_default())
}

impl Progress {
    /// Notes where the player stands, and marks the puzzle if that is solved.
    pub fn record(&mut self, collection_id: &str, bookmark: Bookmark, now: Timestamp) {
        if bookmark.outcome == Some(Outcome::Solved) {
            self.solved.insert(bookmark.puzzle_id.clone());
        }
        self.collection_id = collection_id.into();
        self.bookmark = bookmark;
        self.touch(now);
    }

    /// For a solve in a trainer mode, which leaves the place in the collection where it is.
    pub fn mark_solved(&mut self, collection_id: &str, puzzle_id: &str) {
        self.collection_id = collection_id.into();
        self.solved.insert(puzzle_id.into());
    }

    pub fn set_filter(&mut self, filter: Filter, now: Timestamp) {
        self.filter = filter;
        self.touch(now);
    }

    /// It has none while its only solves are those of trainer modes.
    pub fn has_place(&self) -> bool {
        !self.bookmark.puzzle_id.is_empty()
    }

    fn touch(&mut self, now: Timestamp) {
        // The later copy wins a merge, so a clock that was set back must not make this one older.
        self.persisted_at = now.max(Timestamp(self.persisted_at.0.saturating_add(1)));
    }
}

impl Document for Progress {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let mut fields = document::parse(text, VERSION)?;
        // Damage inside a flattened part has no path, so the bookmark is salvaged by itself.
        let take = |name: &&str| fields.as_object_mut()?.remove_entry(*name);
        let place: Extra = Bookmark::FIELDS.iter().filter_map(take).collect();
        let bookmark = document::salvage(place.into())?;
        let mut progress = document::salvage::<Self>(fields)?;
        progress.value.bookmark = bookmark.value;
        progress.damage = progress.damage.or(bookmark.damage);
        Ok(progress)
    }

    /// The documented form has no `version`.
    fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn merge(&mut self, mut incoming: Self) {
        if incoming.persisted_at >= self.persisted_at {
            std::mem::swap(self, &mut incoming);
        }
        self.solved.extend(incoming.solved);
    }

    fn restore(&mut self, mut backup: Self) {
        if !self.has_place() && backup.has_place() {
            std::mem::swap(self, &mut backup);
        }
        self.solved.extend(backup.solved);
    }
}
