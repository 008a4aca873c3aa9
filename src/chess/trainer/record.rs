//! The trainer's memory: how the first try at each puzzle went, and what is to be reviewed.

use super::{Review, insight::Standing, saved::try_row};
use crate::{
    chess::{Puzzle, Theme},
    common::{fields::Extra, sorting::Sorting, time::Timestamp},
};

/// Of rated tries, and of the others. Older ones no longer move a Glicko-2 rating.
const MAX_TRIES: usize = 3000;
const MAX_REVIEWS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleRef {
    pub collection: String,
    pub id: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstTry {
    pub puzzle: PuzzleRef,
    pub at: Timestamp,
    pub won: bool,
    /// Whether it counts towards the player's rating.
    pub rated: bool,
    pub puzzle_rating: u16,
    pub themes: Vec<Theme>,
}

/// The rating is not stored but worked out from the tries, so that two copies always merge.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trainer {
    /// Oldest first, one for each puzzle.
    pub(super) tries: Vec<FirstTry>,
    /// Each try as JSON. A try never changes, and a move has no time to encode thousands.
    pub(super) rows: Vec<String>,
    pub(super) standing: Standing,
    pub(super) reviews: Vec<Review>,
    pub(super) extra: Extra,
}

impl FirstTry {
    pub fn new(collection: &str, puzzle: &Puzzle, won: bool, rated: bool, at: Timestamp) -> Self {
        Self {
            puzzle: PuzzleRef {
                collection: collection.into(),
                id: puzzle.id().into(),
            },
            at,
            won,
            rated,
            puzzle_rating: puzzle.rating(),
            themes: puzzle
                .definition()
                .tags
                .iter()
                .filter_map(|tag| Theme::from_tag(tag))
                .collect(),
        }
    }
}

impl Trainer {
    pub const KEY: &str = "triptych:chess:trainer";

    /// Only the first try at a puzzle is kept. A later one can only move its review along.
    pub fn record(&mut self, mut first: FirstTry) {
        match self
            .reviews
            .iter_mut()
            .find(|review| review.puzzle == first.puzzle)
        {
            Some(review) => review.grade(first.won, first.at),
            None if !first.won => self
                .reviews
                .push(Review::after_miss(first.puzzle.clone(), first.at)),
            None => {}
        }
        if self.first_try(&first.puzzle).is_none() {
            // Ratings are replayed in this order, which a clock that was set back must not upset.
            let earliest = self
                .tries
                .last()
                .map(|last| Timestamp(last.at.0.saturating_add(1)));
            first.at = first.at.max(earliest.unwrap_or_default());
            self.standing.take_in(&first);
            self.rows.push(try_row(&first));
            self.tries.push(first);
        }
        self.trim();
    }

    pub fn first_try(&self, puzzle: &PuzzleRef) -> Option<&FirstTry> {
        self.tries.iter().find(|first| first.puzzle == *puzzle)
    }

    pub fn tries(&self) -> &[FirstTry] {
        &self.tries
    }

    /// Puzzles that are still being learnt, the soonest due first.
    pub fn reviews(&self) -> Vec<&Review> {
        let mut waiting: Vec<_> = self
            .reviews
            .iter()
            .filter(|review| review.due().is_some())
            .collect();
        waiting.order_by_key(|review| review.due());
        waiting
    }

    pub fn due_count(&self, now: Timestamp) -> usize {
        self.reviews
            .iter()
            .filter(|review| review.is_due(now))
            .count()
    }

    /// The reviews to offer, in order, after `current`. Those not yet due come only if `early`.
    pub fn review_queue(
        &self,
        current: Option<&PuzzleRef>,
        early: bool,
        now: Timestamp,
    ) -> Vec<PuzzleRef> {
        let offered = self
            .reviews()
            .into_iter()
            .filter(|review| early || review.is_due(now));
        let mut queue: Vec<_> = offered.map(|review| review.puzzle.clone()).collect();
        if let Some(place) = queue.iter().position(|puzzle| Some(puzzle) == current) {
            // A due puzzle that was skipped comes round again; an early round has an end.
            let passed: Vec<_> = queue.drain(..=place).collect();
            queue.extend(passed.into_iter().filter(|_| !early));
        }
        queue
    }

    /// Stops reviewing a puzzle that has left the library.
    pub fn retire(&mut self, puzzle: &PuzzleRef, now: Timestamp) {
        let gone = self
            .reviews
            .iter_mut()
            .filter(|review| review.puzzle == *puzzle);
        gone.for_each(|review| review.retire(now));
    }

    pub(super) fn trim(&mut self) {
        self.drop_oldest(true);
        self.drop_oldest(false);
        if self.reviews.len() > MAX_REVIEWS {
            self.reviews
                .order_by_key(|review| (review.due().is_some(), review.graded_at));
            self.reviews.drain(..self.reviews.len() - MAX_REVIEWS);
        }
    }

    /// Holds the rated tries, or the others, to their limit.
    fn drop_oldest(&mut self, rated: bool) {
        let count = self
            .tries
            .iter()
            .filter(|first| first.rated == rated)
            .count();
        if count <= MAX_TRIES {
            return;
        }
        let (mut excess, mut kept) = (count - MAX_TRIES, 0);
        for index in 0..self.tries.len() {
            if excess > 0 && self.tries[index].rated == rated {
                excess -= 1;
            } else {
                self.tries.swap(kept, index);
                self.rows.swap(kept, index);
                kept += 1;
            }
        }
        self.tries.truncate(kept);
        self.rows.truncate(kept);
        if rated {
            self.standing = Standing::default();
        }
    }
}
