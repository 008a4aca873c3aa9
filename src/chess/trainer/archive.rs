//! Older tries and reviews, which are kept in the database.
//!
//! An entry is a [`Log`] that never changes, under a hash of its text. So tabs and backups can only
//! add to the archive, in any order.

use serde::{Deserialize, Serialize};

use super::{Log, PuzzleRef, Review, Totals};
use crate::common::{
    database::{Database, DatabaseError, Write},
    document,
    random::stable_hash,
};

pub const PREFIX: &str = "chess/trainer/";

const VERSION: u64 = 1;
/// Of tries, and of reviews. A backup then never has to hold a large entry.
const ENTRY_ROWS: usize = 2000;

/// Adds rows to the archive, if there are any, and reads it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    pub rows: Log,
    /// What the archive added up to when it was last read.
    pub known: Totals,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Updated {
    /// Whether the rows are in the archive. A full database can still be read.
    pub has_rows: bool,
    pub totals: Totals,
    pub history: History,
}

/// What the page needs of the archived rows, beyond their totals.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// The key of each puzzle that was tried, in ascending order.
    pub(super) seen: Vec<u64>,
    /// After each rated try.
    pub(super) ratings: Vec<u16>,
    /// Those that are not yet learnt, in order of puzzle.
    pub(super) reviews: Vec<Review>,
}

impl History {
    pub(super) fn has_tried(&self, puzzle: &PuzzleRef) -> bool {
        !self.seen.is_empty() && self.seen.binary_search(&puzzle.key()).is_ok()
    }
}

/// Whether the text of an entry can be read in full.
pub fn is_valid(text: &str) -> bool {
    document::read::<Log>(text, VERSION).is_ok_and(|decoded| decoded.damage.is_none())
}

/// All that can be read of some entries.
pub fn read<'a>(texts: impl IntoIterator<Item = &'a String>) -> Log {
    let read = |text: &String| Some(document::read(text, VERSION).ok()?.value);
    Log::pooled(texts.into_iter().filter_map(read))
}

/// The keys and texts that hold `log`.
pub fn entries(log: &Log) -> Vec<(String, String)> {
    let (mut tries, mut reviews) = (log.tries.chunks(ENTRY_ROWS), log.reviews.chunks(ENTRY_ROWS));
    let next = || {
        let part = Log {
            tries: tries.next().unwrap_or_default().to_vec(),
            reviews: reviews.next().unwrap_or_default().to_vec(),
        };
        let text = (!part.is_empty()).then(|| document::write(&part, VERSION))?;
        Some((
            format!("{PREFIX}{:016x}", stable_hash(text.as_bytes())),
            text,
        ))
    };
    std::iter::from_fn(next).collect()
}

impl Update {
    pub async fn apply(self, database: &impl Database) -> Result<Updated, DatabaseError> {
        let Self { mut rows, known } = self;
        let held = read(database.entries(PREFIX).await?.iter().map(|(_, text)| text));
        let has_lost_rows = held.tries.len() < known.tries as usize;

        let new = entries(&rows.clone().new_to(&held)).into_iter();
        let batch: Vec<_> = new.map(|(key, text)| Write::Put(key, text)).collect();
        let has_rows = batch.is_empty() || database.write(batch).await.is_ok();
        if !has_rows {
            rows = Log::default();
        }

        let mut all = Log::pooled([held, rows.clone()]);
        let mut totals = Totals::default();
        let ratings = totals.add_all(all.tries.iter());
        if has_lost_rows {
            // The browser has cleared the database, or an entry is damaged. The rating outlives that.
            let through = known.through;
            totals = known;
            totals.add_all(rows.tries.iter().filter(|first| first.at > through));
        }
        totals.through = totals.through.max(all.latest().unwrap_or_default());

        let mut seen: Vec<u64> = all.tries.iter().map(|first| first.puzzle.key()).collect();
        seen.sort_unstable();
        all.reviews.retain(|review| !review.is_learnt());
        let history = History {
            seen,
            ratings,
            reviews: all.reviews,
        };
        Ok(Updated {
            has_rows,
            totals,
            history,
        })
    }
}
