//! The trainer's memory as JSON. There are thousands of rows, so they are arrays and not objects.

use std::fmt::Write;

use serde_json::Value;

use super::{FirstTry, PuzzleRef, Review, Trainer, insight::Standing};
use crate::{
    chess::{
        Theme,
        json::{push_list, push_string},
    },
    common::{
        document::{DecodeError, Decoded, Document},
        fields::Fields,
        sorting::Sorting,
        time::Timestamp,
    },
};

const VERSION: u64 = 1;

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

/// Collection, puzzle, time, won, rated, the puzzle's rating, and its themes.
pub(super) fn try_row(first: &FirstTry) -> String {
    let mut row = String::new();
    open_row(&mut row, &first.puzzle, first.at);
    _ = write!(
        row,
        "{},{},{},",
        first.won, first.rated, first.puzzle_rating
    );
    push_list(&mut row, &first.themes, |row, theme| {
        push_string(row, theme.tag)
    });
    row + "]"
}

/// Collection, puzzle, time of the last grade, and clean solves since the last miss.
fn push_review(out: &mut String, review: &Review) {
    open_row(out, &review.puzzle, review.graded_at);
    _ = write!(out, "{}]", review.streak);
}

fn open_row(out: &mut String, puzzle: &PuzzleRef, at: Timestamp) {
    out.push('[');
    push_string(out, &puzzle.collection);
    out.push(',');
    push_string(out, &puzzle.id);
    _ = write!(out, ",{},", at.0);
}

impl Trainer {
    /// Leaves each puzzle with its earliest try and its latest review, and starts afresh on what
    /// is kept beside the tries.
    fn rebuild(&mut self) {
        self.tries
            .order_by(|a, b| (&a.puzzle, a.at).cmp(&(&b.puzzle, b.at)));
        self.tries.dedup_by(|a, b| a.puzzle == b.puzzle);
        self.tries.order_by_key(|first| first.at);
        self.reviews
            .order_by(|a, b| (&a.puzzle, b.graded_at).cmp(&(&b.puzzle, a.graded_at)));
        self.reviews.dedup_by(|a, b| a.puzzle == b.puzzle);
        self.rows = self.tries.iter().map(try_row).collect();
        self.standing = Standing::default();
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
            ..Self::default()
        });
        decoded.value.rebuild();
        Ok(decoded)
    }

    fn encode(&self) -> String {
        let mut out = format!("{{\"version\":{VERSION},\"tries\":");
        push_list(&mut out, &self.rows, |out, row| out.push_str(row));
        out += ",\"reviews\":";
        push_list(&mut out, &self.reviews, push_review);
        for (name, value) in &self.extra {
            out.push(',');
            push_string(&mut out, name);
            _ = write!(out, ":{value}");
        }
        out + "}"
    }

    fn merge(&mut self, mut incoming: Self) {
        self.tries.append(&mut incoming.tries);
        self.reviews.append(&mut incoming.reviews);
        self.extra.append(&mut incoming.extra);
        self.rebuild();
    }
}
