//! The trainer's saved record: the newest tries and reviews, and the totals of the archived ones.
//!
//! Whatever needs every row takes the [`History`], which is empty while the archive is unread.

use std::{collections::BTreeMap, mem};

use serde::{Deserialize, Serialize};

use super::{FirstTry, History, Log, PuzzleRef, Review, Totals};
use crate::common::{
    document::{self, DecodeError, Decoded, Document, Extra},
    time::Timestamp,
};

const VERSION: u64 = 1;
/// Few enough to encode and store within a frame on a slow phone.
const MOST_ROWS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trainer {
    tries: Vec<FirstTry>,
    reviews: Vec<Review>,
    #[serde(skip_serializing_if = "Option::is_none")]
    archived: Option<Totals>,
    /// Goes up when the archive changes, so that other tabs read it again.
    #[serde(skip_serializing_if = "Option::is_none")]
    generation: Option<u32>,
    /// Collections that have left the library. Their reviews up to that revision are not offered.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    deleted: BTreeMap<String, Timestamp>,
    #[serde(flatten)]
    extra: Extra,
}

/// How the player's first tries have been going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    FirstPuzzle,
    InARow(usize),
    Overall { won: u32, tried: u32 },
}

impl Trainer {
    pub const KEY: &str = "triptych:chess:trainer";

    /// Only the first try at a puzzle is kept. A later one can only move its review along.
    pub fn record(&mut self, mut first: FirstTry, history: &History) {
        let streak = match self.review(&first.puzzle, history) {
            _ if !first.won => Some(0),
            // A solve before the puzzle is due shows nothing about memory.
            review => (review.filter(|it| it.is_due(first.at))).map(|it| it.streak + 1),
        };
        if let Some(streak) = streak {
            self.grade(&first.puzzle, streak, first.at);
        }
        if !self.has_tried(&first.puzzle, history) {
            // Ratings are replayed in this order, which a clock that was set back must not upset.
            first.at = later_than(
                first.at,
                [self.tries.last().map(|it| it.at), self.through()],
            );
            self.tries.push(first);
        }
    }

    pub fn has_tried(&self, puzzle: &PuzzleRef, history: &History) -> bool {
        history.has_tried(puzzle) || self.tries.iter().any(|first| first.puzzle == *puzzle)
    }

    /// The key of each puzzle that has been tried, in no order.
    pub fn seen(&self, history: &History) -> Vec<u64> {
        let recent = self.tries.iter().map(|first| first.puzzle.key());
        history.seen.iter().copied().chain(recent).collect()
    }

    pub fn totals(&self, history: &History) -> Totals {
        let mut totals = self.archived.clone().unwrap_or_default();
        self.uncounted(history).for_each(|first| totals.add(first));
        totals
    }

    /// Oldest first, of those that have not moved to the archive.
    pub fn recent_tries(&self) -> &[FirstTry] {
        &self.tries
    }

    /// What to set beside a solve of `puzzle`. It replays no ratings, so a move can afford it.
    pub fn form(&self, puzzle: &PuzzleRef, history: &History) -> Form {
        let recent = Vec::from_iter(self.uncounted(history));
        let (won, tried) = (self.archived.as_ref()).map_or((0, 0), |it| (it.won, it.tries));
        let run = recent.iter().rev().take_while(|it| it.won).count();
        // A run that reaches the archive may be longer than it looks.
        let is_whole = run < recent.len() || won == 0;
        let ends_here = recent.last().is_some_and(|it| it.puzzle == *puzzle);
        match run {
            1 if ends_here && recent.len() == 1 && tried == 0 => Form::FirstPuzzle,
            2.. if ends_here && is_whole => Form::InARow(run),
            _ => Form::Overall {
                won: won.saturating_add(recent.iter().filter(|it| it.won).count() as u32),
                tried: tried.saturating_add(recent.len() as u32),
            },
        }
    }

    /// A newcomer's rating, then the rating after each rated try.
    pub fn ratings(&self, history: &History) -> Vec<u16> {
        let recent = (self.archived.clone().unwrap_or_default()).add_all(self.uncounted(history));
        [
            &[Totals::default().rating().value],
            &history.ratings[..],
            &recent,
        ]
        .concat()
    }

    /// The puzzles that are still being learnt, in no order.
    pub fn reviews<'a>(&'a self, history: &'a History) -> impl Iterator<Item = &'a Review> {
        let recent = (self.reviews.iter())
            .filter(|it| Review::find(&history.reviews, &it.puzzle).is_none_or(|old| *it >= old));
        let older = (history.reviews.iter())
            .filter(|it| Review::find(&self.reviews, &it.puzzle).is_none_or(|new| *it > new));
        (recent.chain(older)).filter(|review| !review.is_learnt() && !self.is_deleted(review))
    }

    pub fn due_count(&self, history: &History, now: Timestamp) -> usize {
        self.reviews(history).filter(|it| it.is_due(now)).count()
    }

    /// The reviews to offer, in order, after `current`. Those not yet due come only if `early`.
    pub fn review_queue(
        &self,
        history: &History,
        current: Option<&PuzzleRef>,
        early: bool,
        now: Timestamp,
    ) -> Vec<PuzzleRef> {
        let mut offered: Vec<_> = (self.reviews(history))
            .filter(|review| early || review.is_due(now))
            .collect();
        // An early round has an end, so it goes in an order that no result along the way changes.
        offered.sort_unstable_by_key(|&it| (it.wait(now).filter(|_| !early), &it.puzzle));
        if early {
            offered.retain(|review| Some(&review.puzzle) > current);
        } else if let Some(place) = offered.iter().position(|it| Some(&it.puzzle) == current) {
            // A due puzzle that was skipped comes round again.
            offered.rotate_left(place + 1);
        }
        offered.iter().map(|review| review.puzzle.clone()).collect()
    }

    /// Stops reviewing a puzzle that has left its collection.
    pub fn retire(&mut self, puzzle: &PuzzleRef, now: Timestamp) {
        self.grade(puzzle, Review::LEARNT, now);
    }

    /// Stops reviewing a collection that has left the library, until a backup brings it back.
    pub fn retire_collection(&mut self, id: &str, now: Timestamp) {
        let revisions = self.reviews.iter().map(|review| review.revision);
        let latest = revisions.chain(self.through()).fold(now, Timestamp::max);
        self.deleted.insert(id.into(), latest);
    }

    pub fn archived(&self) -> Option<&Totals> {
        self.archived.as_ref()
    }

    pub fn generation(&self) -> u32 {
        self.generation.unwrap_or(0)
    }

    pub fn rows(&self) -> Log {
        Log {
            tries: self.tries.clone(),
            reviews: self.reviews.clone(),
        }
    }

    /// Whether there are too many rows, or a try that belongs among the archived ones.
    pub fn needs_archiving(&self) -> bool {
        let oldest = self.tries.first().map(|first| first.at);
        self.tries.len() + self.reviews.len() >= MOST_ROWS
            || oldest.is_some_and(|oldest| Some(oldest) <= self.through())
    }

    /// Whether the archive holds something other than what its saved totals say.
    pub fn is_behind(&self, totals: &Totals) -> bool {
        // JSON may change the last digit of a rating, so ratings are not compared.
        let extent = |totals: &Totals| (totals.tries, totals.through);
        extent(totals) != self.archived.as_ref().map(extent).unwrap_or_default()
    }

    /// Drops the `rows` that the archive now has, where they add up to `totals` with the rest.
    pub fn note_archived(&mut self, rows: &Log, totals: Totals) {
        let kept = self.rows().new_to(rows);
        (self.tries, self.reviews) = (kept.tries, kept.reviews);
        self.archived = Some(totals);
        self.note_new_generation();
    }

    /// Takes in a backup, but for its archived rows, and gives those of them that `held` lacks.
    /// `ids` takes each collection's id in the backup to its id here.
    pub fn take_in(
        &mut self,
        mut backup: Self,
        archived: Log,
        held: Log,
        ids: &BTreeMap<String, String>,
    ) -> Log {
        let before = self.clone();
        let has_archive = !archived.is_empty();
        let mut held = Log::pooled([held, self.rows()]);
        let [recent, older] = [backup.rows(), archived].map(|mut log| {
            log.reviews.retain(|review| !backup.is_deleted(review));
            let new = log.renamed(ids).new_to(&held);
            held = Log::pooled([mem::take(&mut held), new.clone()]);
            new
        });
        self.add(recent);
        self.deleted
            .retain(|id, _| !ids.values().any(|here| here == id));
        self.extra.append(&mut backup.extra);
        if self.archived.is_none() {
            self.archived = match has_archive {
                true => (!older.is_empty()).then(Totals::default),
                // The backup was made while the database could not be read. Its totals would hide
                // any tries of this device's own.
                false => backup.archived.filter(|_| before.tries.is_empty()),
            };
        }
        if *self != before || !older.is_empty() {
            self.note_new_generation();
        }
        older
    }

    fn note_new_generation(&mut self) {
        self.generation = Some(self.generation().wrapping_add(1));
    }

    fn through(&self) -> Option<Timestamp> {
        self.archived.as_ref().map(|totals| totals.through)
    }

    fn uncounted<'a>(&'a self, history: &'a History) -> impl Iterator<Item = &'a FirstTry> {
        (self.tries.iter())
            .filter(|first| Some(first.at) > self.through() && !history.has_tried(&first.puzzle))
    }

    fn review<'a>(&'a self, puzzle: &PuzzleRef, history: &'a History) -> Option<&'a Review> {
        let latest =
            Review::find(&self.reviews, puzzle).max(Review::find(&history.reviews, puzzle));
        latest.filter(|review| !self.is_deleted(review))
    }

    fn is_deleted(&self, review: &Review) -> bool {
        self.deleted.get(&review.puzzle.collection) >= Some(&review.revision)
    }

    fn grade(&mut self, puzzle: &PuzzleRef, streak: usize, now: Timestamp) {
        let previous = Review::find(&self.reviews, puzzle).map(|review| review.revision);
        let deleted = self.deleted.get(&puzzle.collection).copied();
        let review = Review {
            revision: later_than(now, [previous, deleted, self.through()]),
            puzzle: puzzle.clone(),
            streak,
            graded_at: now,
        };
        match self
            .reviews
            .binary_search_by(|held| held.puzzle.cmp(puzzle))
        {
            Ok(place) => self.reviews[place] = review,
            Err(place) => self.reviews.insert(place, review),
        }
    }

    fn add(&mut self, rows: Log) {
        let (tries, reviews) = (mem::take(&mut self.tries), mem::take(&mut self.reviews));
        Log {
            tries: self.tries,
            reviews: self.reviews,
        } = Log::pooled([Log { tries, reviews }, rows]);
    }
}

fn later_than<const N: usize>(now: Timestamp, earlier: [Option<Timestamp>; N]) -> Timestamp {
    let just_after = |time: Timestamp| Timestamp(time.0.saturating_add(1));
    (earlier.into_iter().flatten().map(just_after)).fold(now, Timestamp::max)
}

impl Document for Trainer {
    fn decode(text: &str) -> Result<Decoded<Self>, DecodeError> {
        Ok(document::read(text, VERSION)?.map(|mut unordered: Self| {
            unordered.add(Log::default());
            unordered
        }))
    }

    fn encode(&self) -> String {
        document::write(self, VERSION)
    }

    fn merge(&mut self, mut incoming: Self) {
        if incoming.generation > self.generation {
            // What the other tab has archived must not be written back.
            let through = incoming.through();
            self.tries.retain(|first| Some(first.at) > through);
            self.reviews
                .retain(|review| Some(review.revision) > through);
            self.deleted.clear();
        }
        if incoming.generation >= self.generation {
            self.generation = incoming.generation;
            self.archived = incoming.archived.take().or(self.archived.take());
        }
        self.add(incoming.rows());
        for (id, revision) in incoming.deleted {
            let held = self.deleted.entry(id).or_insert(revision);
            *held = revision.max(*held);
        }
        self.extra.extend(incoming.extra);
    }
}
