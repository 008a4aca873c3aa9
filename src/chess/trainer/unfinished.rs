//! The puzzle that each trainer mode was last on, saved apart from the collections' own progress.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    chess::play::Bookmark,
    common::{
        document::{self, DecodeError, Decoded, Document, Extra},
        time::Timestamp,
    },
};

const VERSION: u64 = 1;
/// Enough for every theme and some weeks of dailies.
const MOST_PLACES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Place {
    /// As in the mode's route: `rated`, `themes/fork`, `daily/2026-12-25`.
    mode: String,
    /// Empty for a place that has been forgotten, which another tab's copy must not bring back.
    collection_id: String,
    at: Timestamp,
    #[serde(flatten)]
    bookmark: Bookmark,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Unfinished {
    /// Oldest first.
    puzzles: Vec<Place>,
    #[serde(flatten)]
    extra: Extra,
}

impl Unfinished {
    pub const KEY: &str = "triptych:chess:unfinished";

    /// A collection's id, and a bookmark in it.
    pub fn get(&self, mode: &str) -> Option<(&str, &Bookmark)> {
        let place = self.puzzles.iter().find(|place| place.mode == mode)?;
        (!place.collection_id.is_empty()).then_some((&place.collection_id, &place.bookmark))
    }

    pub fn set(&mut self, mode: &str, collection_id: &str, bookmark: Bookmark, now: Timestamp) {
        let latest = self.puzzles.last().map_or(0, |place| place.at.0);
        self.keep(Place {
            mode: mode.into(),
            collection_id: collection_id.into(),
            at: now.max(Timestamp(latest.saturating_add(1))),
            bookmark,
        });
    }

    /// Gives the modes that were on one of its puzzles.
    pub fn forget_collection(&mut self, id: &str, now: Timestamp) -> Vec<String> {
        let parked = self.puzzles.iter().filter(|it| it.collection_id == id);
        let modes = Vec::from_iter(parked.map(|place| place.mode.clone()));
        for mode in &modes {
            self.set(mode, "", Bookmark::default(), now);
        }
        modes
    }

    /// Takes a backup's place in each mode that has none here. `ids` renames its collections.
    pub fn take_in(&mut self, backup: Self, ids: &BTreeMap<String, String>) {
        for mut place in backup.puzzles.into_iter().rev() {
            if self.get(&place.mode).is_none() && self.puzzles.len() < MOST_PLACES {
                place.collection_id = ids
                    .get(&place.collection_id)
                    .cloned()
                    .unwrap_or(place.collection_id);
                if let Some(forgotten) = self.puzzles.iter().find(|it| it.mode == place.mode) {
                    if place.collection_id.is_empty() {
                        continue;
                    }
                    place.at = place.at.max(Timestamp(forgotten.at.0.saturating_add(1)));
                }
                self.keep(place);
            }
        }
    }

    /// Takes in `place`, unless its mode has a later one.
    fn keep(&mut self, place: Place) {
        let puzzles = &mut self.puzzles;
        if (puzzles.iter()).any(|held| held.mode == place.mode && held.at > place.at) {
            return;
        }
        puzzles.retain(|held| held.mode != place.mode);
        puzzles.insert(puzzles.partition_point(|held| held.at <= place.at), place);
        if puzzles.len() > MOST_PLACES {
            // The result of a finished puzzle is saved elsewhere, so its place goes first.
            let is_over =
                |place: &Place| place.bookmark.outcome.is_some() || place.collection_id.is_empty();
            puzzles.remove(puzzles[..MOST_PLACES].iter().position(is_over).unwrap_or(0));
        }
    }
}

impl Document for Unfinished {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        Ok(document::read(text, VERSION)?.map(|unordered| {
            let mut unfinished = Self::default();
            unfinished.merge(unordered);
            unfinished
        }))
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, incoming: Self) {
        self.extra.extend(incoming.extra);
        (incoming.puzzles.into_iter()).for_each(|place| self.keep(place));
    }
}
