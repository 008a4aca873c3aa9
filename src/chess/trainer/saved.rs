//! The trainer's memory as JSON.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;

use super::{FirstTry, PuzzleRef, Review, Trainer};
use crate::{
    chess::Theme,
    common::sorting::Sorting,
    common::{
        document::{DecodeError, Decoded, Document},
        fields::{Extra, Fields},
        time::Timestamp,
    },
};

const VERSION: u64 = 1;

/// There are thousands of rows, so they are arrays and not objects.
#[derive(Serialize)]
struct Saved<'a> {
    version: u64,
    tries: Vec<TryRow<&'a str>>,
    reviews: Vec<ReviewRow<&'a str>>,
    #[serde(flatten)]
    extra: &'a Extra,
}

/// Collection, puzzle, time, won, rated, the puzzle's rating, and its themes.
type TryRow<Text> = (Text, Text, i64, bool, bool, u16, Vec<Text>);
/// Collection, puzzle, time of the last grade, and clean solves since the last miss.
type ReviewRow<Text> = (Text, Text, i64, usize);

fn read_try(row: Value) -> Option<FirstTry> {
    let [collection, id, at, won, rated, rating, tags] = row.as_array()?.first_chunk()?;
    Some(FirstTry {
        puzzle: read_ref(collection, id)?,
        at: Timestamp(at.as_i64()?),
        won: won.as_bool()?,
        rated: rated.as_bool()?,
        puzzle_rating: rating.as_u64()?.try_into().ok()?,
        themes: tags
            .as_array()?
            .iter()
            .filter_map(|tag| Theme::from_tag(tag.as_str()?))
            .collect(),
    })
}

fn read_review(row: Value) -> Option<Review> {
    let [collection, id, at, streak] = row.as_array()?.first_chunk()?;
    Some(Review {
        puzzle: read_ref(collection, id)?,
        graded_at: Timestamp(at.as_i64()?),
        streak: streak.as_u64()?.try_into().ok()?,
    })
}

fn read_ref(collection: &Value, id: &Value) -> Option<PuzzleRef> {
    Some(PuzzleRef {
        collection: collection.as_str()?.into(),
        id: id.as_str()?.into(),
    })
}

fn try_row(first: &FirstTry) -> TryRow<&str> {
    let PuzzleRef { collection, id } = &first.puzzle;
    let tags = first.themes.iter().map(|theme| theme.tag).collect();
    (
        collection,
        id,
        first.at.0,
        first.won,
        first.rated,
        first.puzzle_rating,
        tags,
    )
}

fn review_row(review: &Review) -> ReviewRow<&str> {
    let PuzzleRef { collection, id } = &review.puzzle;
    (collection, id, review.graded_at.0, review.streak)
}

impl Trainer {
    /// Leaves each puzzle with its earliest try and its latest review.
    fn deduplicate(&mut self) {
        let mut seen = BTreeSet::new();
        self.tries
            .order_by(|a, b| (a.at, &a.puzzle).cmp(&(b.at, &b.puzzle)));
        self.tries.retain(|first| seen.insert(first.puzzle.clone()));
        self.reviews
            .order_by(|a, b| (&a.puzzle, b.graded_at).cmp(&(&b.puzzle, a.graded_at)));
        self.reviews.dedup_by(|a, b| a.puzzle == b.puzzle);
        self.trim();
    }
}

impl Document for Trainer {
    const NAME: &'static str = "chess training record";

    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        let unreadable = || DecodeError::Damaged("an entry cannot be read".into());
        let mut fields = Fields::parse(text)?;
        fields.version(VERSION)?;
        let tries = fields.salvage_each("tries", |row| read_try(row).ok_or_else(unreadable));
        let reviews = fields.salvage_each("reviews", |row| read_review(row).ok_or_else(unreadable));
        let mut decoded = fields.finish(|extra| Self {
            tries,
            reviews,
            extra,
        });
        decoded.value.deduplicate();
        Ok(decoded)
    }

    fn encode(&self) -> String {
        let saved = Saved {
            version: VERSION,
            tries: self.tries.iter().map(try_row).collect(),
            reviews: self.reviews.iter().map(review_row).collect(),
            extra: &self.extra,
        };
        serde_json::to_string(&saved).unwrap_or_default()
    }

    fn merge(&mut self, mut incoming: Self) {
        self.tries.append(&mut incoming.tries);
        self.reviews.append(&mut incoming.reviews);
        self.extra.append(&mut incoming.extra);
        self.deduplicate();
    }
}
