//! How many puzzles of each chunk have each tag and difficulty, so that a filter reads only the
//! chunks that it shows. Counts that are missing, damaged or out of date are made again from the rows.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Collection, Storage, Write,
    stored::{self, Part},
};
use crate::chess::{
    Difficulty,
    library::{
        LibraryError,
        browse::{self, Chunked},
        query::Filter,
        rows::Row,
    },
};

/// Each read is a round trip to the database, so the counts of this many chunks are one entry.
pub(super) const BLOCK_CHUNKS: u32 = 100;
/// A collection of fewer chunks is filtered as fast without.
pub(super) const FEWEST_COUNTED_CHUNKS: u32 = 5;

type ByDifficulty = [u16; Difficulty::ALL.len()];

/// Of one chunk.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Counts {
    /// They are of its bare rows, and so are out of date once its rows have been worked out.
    bare: bool,
    all: ByDifficulty,
    tags: BTreeMap<String, ByDifficulty>,
}

impl Counts {
    pub fn of(rows: &[Row], part: Part) -> Self {
        let mut all = ByDifficulty::default();
        let mut tags: BTreeMap<&str, ByDifficulty> = BTreeMap::new();
        for row in rows {
            all[row.difficulty as usize] += 1;
            for (place, tag) in row.tags().enumerate() {
                if !row.tags().take(place).any(|earlier| earlier == tag) {
                    tags.entry(tag).or_default()[row.difficulty as usize] += 1;
                }
            }
        }
        Self {
            bare: matches!(part, Part::BareRows),
            all,
            tags: tags.into_iter().map(|(tag, n)| (tag.into(), n)).collect(),
        }
    }

    /// Each tag, and how many puzzles have it.
    pub fn tags(&self) -> impl Iterator<Item = (&String, u32)> {
        (self.tags.iter()).map(|(tag, counts)| (tag, total(counts)))
    }

    fn matches(&self, filter: &Filter) -> u32 {
        let counts = match &filter.tag {
            Some(tag) => self.tags.get(tag).copied().unwrap_or_default(),
            None => self.all,
        };
        (filter.difficulty).map_or(total(&counts), |level| counts[level as usize].into())
    }
}

fn total(counts: &ByDifficulty) -> u32 {
    counts.iter().copied().map(u32::from).sum()
}

impl<S: Storage> Collection<'_, S> {
    pub(super) async fn matches_by_counts(
        &self,
        filter: &Filter,
    ) -> Result<Vec<u32>, LibraryError> {
        let finished = self.stored_numbers(Part::Rows).await?;
        for &chunk in &finished {
            let mut cache = self.library.cache.borrow_mut();
            cache.forget_bare_rows(&self.head.import, chunk);
        }
        if self.blocks().is_empty() {
            return browse::count_rows(self, filter).await;
        }
        let mut matches = Vec::new();
        for block in self.blocks() {
            let (counts, update) = self.current_counts(block, &finished).await?;
            matches.extend(counts.iter().map(|counts| counts.matches(filter)));
            if let Some(update) = update {
                // It only saves time, so a full store must not stop the filter.
                let _ = self.write(vec![update]).await;
            }
        }
        Ok(matches)
    }

    /// Stores the first block of counts that is missing, and says whether there was one.
    pub(super) async fn count_some(&self) -> Result<bool, LibraryError> {
        let stored = self.stored_numbers(Part::Counts).await?;
        match self.blocks().find(|block| !stored.contains(block)) {
            Some(block) => self.update_counts(block).await.map(|()| true),
            None => Ok(false),
        }
    }

    pub(super) async fn update_counts(&self, block: u32) -> Result<(), LibraryError> {
        if !self.blocks().contains(&block) {
            return Ok(());
        }
        let finished = self.stored_numbers(Part::Rows).await?;
        let (_, update) = self.current_counts(block, &finished).await?;
        self.write(Vec::from_iter(update)).await
    }

    fn blocks(&self) -> std::ops::Range<u32> {
        match self.chunks().end {
            ..FEWEST_COUNTED_CHUNKS => 0..0,
            chunks => 0..chunks.div_ceil(BLOCK_CHUNKS),
        }
    }

    /// With the change that would bring the stored ones up to date, if they are not.
    async fn current_counts(
        &self,
        block: u32,
        finished: &BTreeSet<u32>,
    ) -> Result<(Vec<Counts>, Option<Write>), LibraryError> {
        let key = self.head.import.key(Part::Counts, block);
        let text = self.library.storage.get(&key).await?.unwrap_or_default();
        let stored: Vec<Counts> = stored::decode(&text).unwrap_or_default();
        let (mut stored, mut current, mut changed) = (stored.into_iter(), Vec::new(), false);
        let chunks = self.chunks().skip((block * BLOCK_CHUNKS) as usize);
        for chunk in chunks.take(BLOCK_CHUNKS as usize) {
            current.push(match stored.next() {
                Some(counts) if counts.bare != finished.contains(&chunk) => counts,
                _ => {
                    changed = true;
                    let (rows, part) = self.stored_rows(chunk).await?;
                    Counts::of(&rows, part)
                }
            });
        }
        let update = changed.then(|| Write::Put(key, stored::encode(&current)));
        Ok((current, update))
    }
}
