//! The line on the board: its judge, the order in which it reached things, and taking it back.

use super::{Judge, Mark, Outcome, Tolerance, judge::Bookmark};
use crate::one_line::{Level, Point};

/// Taking a line back judges at most this many points again.
const POINTS_PER_BOOKMARK: usize = 32;

#[derive(Clone, Debug)]
pub struct Trail {
    judge: Judge,
    bookmarks: Vec<Bookmark>,
    changes: Vec<Change>,
}

/// An element that got a new mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// How many points the line had by then.
    pub points: usize,
    pub element: usize,
    pub from: Mark,
    pub to: Mark,
}

impl Trail {
    pub fn new(level: &Level) -> Self {
        let mut judge = Judge::new(level, Tolerance::Forgiving);
        Self {
            bookmarks: vec![judge.bookmark()],
            changes: Vec::new(),
            judge,
        }
    }

    pub fn judge(&self) -> &Judge {
        &self.judge
    }

    pub fn line(&self) -> &[Point] {
        self.judge.line()
    }

    /// From the oldest.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn extend(&mut self, point: Point) {
        let before = self.judge.marks().to_vec();
        self.judge.extend(point);
        self.note_changes(&before);
    }

    pub fn finish(&mut self) -> Outcome {
        let before = self.judge.marks().to_vec();
        let outcome = self.judge.finish();
        self.note_changes(&before);
        outcome
    }

    pub fn would_win(&self) -> bool {
        self.judge.clone().finish() == Outcome::Won
    }

    /// Takes the line back to its first `points` points.
    pub fn truncate(&mut self, points: usize) {
        let points = points.min(self.line().len());
        self.bookmarks.retain(|mark| mark.points <= points);
        // The first bookmark is of no line at all, so there always is one.
        let Some(from) = self.bookmarks.last() else {
            return;
        };
        let rest = self.judge.line()[from.points..points].to_vec();
        self.changes.retain(|change| change.points <= from.points);
        self.judge.rewind(from);
        rest.into_iter().for_each(|point| self.extend(point));
    }

    fn note_changes(&mut self, before: &[Mark]) {
        let points = self.line().len();
        for (element, (&from, &to)) in before.iter().zip(self.judge.marks()).enumerate() {
            if from != to {
                self.changes.push(Change {
                    points,
                    element,
                    from,
                    to,
                });
            }
        }
        let marked = self.bookmarks.last().map_or(0, |mark| mark.points);
        if self.judge.violation().is_some() {
            // A violation can lie some way back, and its spot has become the last point.
            self.bookmarks.retain(|mark| mark.points < points.max(1));
        } else if points >= marked + POINTS_PER_BOOKMARK {
            self.bookmarks.push(self.judge.bookmark());
        }
    }
}
