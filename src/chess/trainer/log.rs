//! First tries and reviews, as rows that any two copies can pool.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize, Serializer};

use super::Review;
use crate::{
    chess::{Puzzle, Theme, library::query::puzzle_key},
    common::time::Timestamp,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleRef {
    pub collection: String,
    pub id: String,
}

impl PuzzleRef {
    pub fn key(&self) -> u64 {
        puzzle_key(&self.collection, &self.id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "TryRow")]
pub struct FirstTry {
    pub at: Timestamp,
    pub puzzle: PuzzleRef,
    pub won: bool,
    /// Whether it counts towards the player's rating.
    pub rated: bool,
    pub puzzle_rating: u16,
    pub themes: Vec<Theme>,
}

impl FirstTry {
    pub fn new(collection: &str, puzzle: &Puzzle, won: bool, rated: bool, at: Timestamp) -> Self {
        Self {
            at,
            puzzle: PuzzleRef {
                collection: collection.into(),
                id: puzzle.id().into(),
            },
            won,
            rated,
            puzzle_rating: puzzle.rating(),
            themes: themes(&puzzle.definition().tags),
        }
    }
}

fn themes(tags: &[String]) -> Vec<Theme> {
    tags.iter().filter_map(|tag| Theme::from_tag(tag)).collect()
}

type TryRow = (String, String, Timestamp, bool, bool, u16, Vec<String>);

impl From<TryRow> for FirstTry {
    fn from((collection, id, at, won, rated, puzzle_rating, tags): TryRow) -> Self {
        Self {
            at,
            puzzle: PuzzleRef { collection, id },
            won,
            rated,
            puzzle_rating,
            themes: themes(&tags),
        }
    }
}

impl Serialize for FirstTry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let PuzzleRef { collection, id } = &self.puzzle;
        let (at, rating) = (self.at, self.puzzle_rating);
        (
            collection,
            id,
            at,
            self.won,
            self.rated,
            rating,
            &self.themes,
        )
            .serialize(serializer)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Log {
    /// Oldest first, one for each puzzle.
    pub tries: Vec<FirstTry>,
    /// In order of puzzle, one for each.
    pub reviews: Vec<Review>,
}

impl Log {
    /// Leaves each puzzle with its earliest try and its latest review.
    pub fn pooled(logs: impl IntoIterator<Item = Self>) -> Self {
        let Self {
            mut tries,
            mut reviews,
        } = Self::default();
        for log in logs {
            tries.extend(log.tries);
            reviews.extend(log.reviews);
        }
        tries.sort_unstable_by(|a, b| (&a.puzzle, a).cmp(&(&b.puzzle, b)));
        tries.dedup_by(|a, b| a.puzzle == b.puzzle);
        tries.sort_unstable();
        reviews.sort_unstable_by(|a, b| (&a.puzzle, Reverse(a)).cmp(&(&b.puzzle, Reverse(b))));
        reviews.dedup_by(|a, b| a.puzzle == b.puzzle);
        Self { tries, reviews }
    }

    pub fn len(&self) -> usize {
        self.tries.len() + self.reviews.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Only the rows that pooling would add to `held`.
    pub fn new_to(mut self, held: &Self) -> Self {
        let tries: BTreeMap<_, _> = held.tries.iter().map(|it| (&it.puzzle, it)).collect();
        (self.tries).retain(|first| tries.get(&first.puzzle).is_none_or(|held| first < held));
        (self.reviews).retain(|review| {
            Review::find(&held.reviews, &review.puzzle).is_none_or(|held| review > held)
        });
        self
    }

    /// With each collection under the id that `ids` gives it, if any.
    pub fn renamed(mut self, ids: &BTreeMap<String, String>) -> Self {
        let tried = self.tries.iter_mut().map(|first| &mut first.puzzle);
        for puzzle in tried.chain(self.reviews.iter_mut().map(|review| &mut review.puzzle)) {
            if let Some(id) = ids.get(&puzzle.collection) {
                puzzle.collection.clone_from(id);
            }
        }
        Self::pooled([self])
    }

    pub(super) fn latest(&self) -> Option<Timestamp> {
        let graded = self.reviews.iter().map(|review| review.revision);
        graded.chain(self.tries.last().map(|first| first.at)).max()
    }
}
