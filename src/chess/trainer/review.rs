//! When a missed puzzle comes back.

use serde::{Deserialize, Serialize, Serializer};

use super::PuzzleRef;
use crate::common::time::Timestamp;

const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

/// The wait after a miss, and after each clean solve since. One more, and the puzzle is learnt.
const INTERVALS: [i64; 6] = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];
/// A grade further ahead than this was stamped by a clock that has since been put right.
const CLOCK_DRIFT: i64 = 10 * MINUTE;

/// A puzzle that is learnt keeps its review, or an older copy would bring it back in a merge.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "Row")]
pub struct Review {
    /// The greater wins a merge. It is `graded_at` unless the clock has gone back.
    pub(super) revision: Timestamp,
    pub puzzle: PuzzleRef,
    /// Clean solves since the last miss.
    pub(super) streak: usize,
    pub(super) graded_at: Timestamp,
}

impl Review {
    pub(super) const LEARNT: usize = INTERVALS.len();

    /// `reviews` are in order of puzzle.
    pub(super) fn find<'a>(reviews: &'a [Self], puzzle: &PuzzleRef) -> Option<&'a Self> {
        let place = reviews.binary_search_by(|review| review.puzzle.cmp(puzzle));
        Some(&reviews[place.ok()?])
    }

    pub fn is_learnt(&self) -> bool {
        self.streak >= Self::LEARNT
    }

    /// Milliseconds until it is due, which is 0 or less once it is. Nothing once it is learnt.
    pub fn wait(&self, now: Timestamp) -> Option<i64> {
        let interval = INTERVALS.get(self.streak)?;
        Some(match now.0.saturating_sub(self.graded_at.0) {
            since if since < -CLOCK_DRIFT => 0,
            since => interval - since,
        })
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.wait(now).is_some_and(|wait| wait <= 0)
    }
}

#[derive(Deserialize)]
struct Row(
    String,
    String,
    Timestamp,
    usize,
    #[serde(default)] Option<Timestamp>,
);

impl From<Row> for Review {
    fn from(Row(collection, id, graded_at, streak, revision): Row) -> Self {
        Self {
            revision: revision.unwrap_or(graded_at),
            puzzle: PuzzleRef { collection, id },
            streak,
            graded_at,
        }
    }
}

/// JSON leaves out a revision that says nothing new. The worker's messages need every field.
impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (PuzzleRef { collection, id }, at) = (&self.puzzle, self.graded_at);
        match serializer.is_human_readable() && self.revision == at {
            true => (collection, id, at, self.streak).serialize(serializer),
            false => (collection, id, at, self.streak, Some(self.revision)).serialize(serializer),
        }
    }
}
