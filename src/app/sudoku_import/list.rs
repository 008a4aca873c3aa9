//! The puzzles of a file, a page at a time.

use serde::{Deserialize, Serialize};

use crate::sudoku::import::Entry;

const PAGE_LENGTH: usize = 20;
/// A file can hold more puzzles than the page can take in at once, so they come this many at a time.
pub(super) const BATCH_LENGTH: usize = 100 * PAGE_LENGTH;

/// A run of a file's puzzles.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Batch {
    /// How many the whole file holds.
    pub total: usize,
    /// How many come before these.
    pub skipped: usize,
    pub entries: Vec<Entry>,
}

pub struct List {
    batch: Batch,
    page: usize,
}

#[cfg(feature = "engines")]
impl Batch {
    pub fn read(
        file: &[u8],
        skip: usize,
        take: usize,
    ) -> Result<Self, crate::sudoku::import::Refusal> {
        let mut batch = Self {
            skipped: skip,
            ..Self::default()
        };
        crate::sudoku::import::read_each(file, &mut |entry| {
            if batch.total >= skip && batch.entries.len() < take {
                batch.entries.push(entry);
            }
            batch.total += 1;
        })?;
        Ok(batch)
    }
}

impl List {
    pub(super) fn new(batch: Batch) -> Self {
        Self { batch, page: 0 }
    }

    pub fn total(&self) -> usize {
        self.batch.total
    }

    /// From 0.
    pub fn page(&self) -> usize {
        self.page
    }

    pub fn page_count(&self) -> usize {
        self.total().div_ceil(PAGE_LENGTH)
    }

    /// Each puzzle of this page with its place in the file. None while the page is being read.
    pub fn rows(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let places = (self.page * PAGE_LENGTH..).take(PAGE_LENGTH);
        places.filter_map(|index| Some((index, self.get(index)?)))
    }

    pub(super) fn get(&self, index: usize) -> Option<&Entry> {
        self.batch
            .entries
            .get(index.checked_sub(self.batch.skipped)?)
    }

    pub(super) fn receive(&mut self, batch: Batch) {
        self.batch = batch;
    }

    /// Gives where the next batch must start, if the page is not in this one.
    pub(super) fn turn_to(&mut self, page: usize) -> Option<usize> {
        self.page = page.min(self.page_count().saturating_sub(1));
        let skip = self.page * PAGE_LENGTH / BATCH_LENGTH * BATCH_LENGTH;
        (skip != self.batch.skipped).then_some(skip)
    }

    /// Leaves a page that is not going to be read.
    pub(super) fn stay_in_batch(&mut self) {
        if self.rows().next().is_none() {
            self.page = self.batch.skipped / PAGE_LENGTH;
        }
    }
}
