//! Moving through one collection: the next puzzle, and a run of the list.

use std::{collections::BTreeSet, ops::Range};

use super::{Shelf, ShelfError, Storage, rows::Row, stored::CHUNK_PUZZLES, volume::Volume};
use crate::chess::library::query::{Filter, Found, ListedPuzzle, Listing, Pick, Window};

#[derive(Clone, Copy)]
enum End {
    First,
    Last,
}

/// For a pick that needs no search.
const NOWHERE: [Range<u32>; 2] = [0..0, 0..0];

/// Each row with its place in the whole collection.
fn placed(rows: &[Row], chunk: u32) -> impl Iterator<Item = (u32, &Row)> {
    (chunk * CHUNK_PUZZLES..).zip(rows)
}

impl<S: Storage> Shelf<S> {
    pub async fn find(
        &self,
        id: &str,
        pick: &Pick,
        filter: &Filter,
    ) -> Result<Option<Found>, ShelfError> {
        let Some(volume) = self.open(id).await? else {
            return Ok(None);
        };
        let mut solved = BTreeSet::new();
        let named = match pick {
            Pick::Id(puzzle) | Pick::After(puzzle) | Pick::Before(puzzle) => Some(puzzle),
            Pick::At(_) => None,
            Pick::Unsolved { after, solved: ids } => {
                solved.extend(ids.iter().cloned());
                after.as_ref()
            }
        };
        let own = match named {
            Some(puzzle) => self.index_of(&volume, puzzle).await?,
            None => None,
        };
        // After a puzzle that is not in the collection comes its start.
        let next = own.map_or(0, |own| own + 1);
        let (known, end, ranges) = match pick {
            Pick::Id(_) => (own, End::First, NOWHERE),
            Pick::At(at) => ((*at < volume.count).then_some(*at), End::First, NOWHERE),
            Pick::After(_) => (None, End::First, [next..volume.count, 0..0]),
            Pick::Before(_) => (None, End::Last, [0..own.unwrap_or(0), 0..0]),
            Pick::Unsolved { .. } => (None, End::First, [next..volume.count, 0..next]),
        };
        let is_open = |row: &Row| row.passes(filter) && !solved.contains(&row.id);
        let index = known.or(self.search(&volume, ranges, end, &is_open).await?);
        match index {
            Some(index) => self.found(&volume, index).await.map(Some),
            None => Ok(None),
        }
    }

    pub async fn list(
        &self,
        id: &str,
        filter: &Filter,
        window: &Window,
    ) -> Result<Listing, ShelfError> {
        let volume = self.open(id).await?.ok_or(ShelfError::Gone)?;
        let matches = self.matches(&volume, filter).await?;
        let total: u32 = matches.iter().sum();
        let (start, focus) = match window {
            Window::From(start) => (*start, None),
            Window::Around(puzzle) => {
                let focus = self.rank(&volume, filter, &matches, puzzle).await?;
                (focus.saturating_sub(Listing::ROWS / 2), Some(focus))
            }
        };
        let start = start.min(total.saturating_sub(Listing::ROWS));
        let (mut listed, mut to_skip) = (Vec::new(), start);
        for (chunk, &count) in volume.chunks().zip(matches.iter()) {
            let room = Listing::ROWS as usize - listed.len();
            if count > to_skip && room > 0 {
                let rows = self.rows(&volume, chunk).await?;
                let passing = placed(&rows, chunk).filter(|(_, row)| row.passes(filter));
                let wanted = passing.skip(to_skip as usize).take(room);
                listed.extend(wanted.map(|(index, row)| ListedPuzzle {
                    index,
                    id: row.id.clone(),
                    title: row.title.clone(),
                    difficulty: row.difficulty,
                    rating: row.rating,
                }));
            }
            to_skip = to_skip.saturating_sub(count);
        }
        Ok(Listing {
            total,
            start,
            focus,
            rows: listed,
        })
    }

    /// How many puzzles of each chunk pass the filter.
    async fn matches(&self, volume: &Volume, filter: &Filter) -> Result<Vec<u32>, ShelfError> {
        if *filter == Filter::default() {
            let size = |chunk: u32| (volume.count - chunk * CHUNK_PUZZLES).min(CHUNK_PUZZLES);
            return Ok(volume.chunks().map(size).collect());
        }
        let key = volume.cache_key();
        if let Some((last_key, last_filter, matches)) = &self.cache.borrow().matches
            && (last_key, last_filter) == (&key, filter)
        {
            return Ok(matches.clone());
        }
        let mut matches = Vec::new();
        for chunk in volume.chunks() {
            let rows = self.rows(volume, chunk).await?;
            matches.push(rows.iter().filter(|row| row.passes(filter)).count() as u32);
        }
        self.cache.borrow_mut().matches = Some((key, filter.clone(), matches.clone()));
        Ok(matches)
    }

    /// How many of the puzzles that pass the filter come before this one.
    async fn rank(
        &self,
        volume: &Volume,
        filter: &Filter,
        matches: &[u32],
        puzzle: &str,
    ) -> Result<u32, ShelfError> {
        let Some(index) = self.index_of(volume, puzzle).await? else {
            return Ok(0);
        };
        let chunk = index / CHUNK_PUZZLES;
        let rows = self.rows(volume, chunk).await?;
        let in_chunk =
            placed(&rows, chunk).filter(|(other, row)| *other < index && row.passes(filter));
        Ok(matches.iter().take(chunk as usize).sum::<u32>() + in_chunk.count() as u32)
    }

    async fn index_of(&self, volume: &Volume, puzzle: &str) -> Result<Option<u32>, ShelfError> {
        let recent = self.cache.borrow().recent_chunk * CHUNK_PUZZLES;
        let nearby = recent..(recent + CHUNK_PUZZLES).min(volume.count);
        let is_it = |row: &Row| row.id == puzzle;
        self.search(volume, [nearby, 0..volume.count], End::First, &is_it)
            .await
    }

    /// Looks through one range of places, and then the other.
    async fn search(
        &self,
        volume: &Volume,
        ranges: [Range<u32>; 2],
        end: End,
        accept: &dyn Fn(&Row) -> bool,
    ) -> Result<Option<u32>, ShelfError> {
        for within in ranges.iter().filter(|range| !range.is_empty()) {
            let mut chunks = within.start / CHUNK_PUZZLES..within.end.div_ceil(CHUNK_PUZZLES);
            while let Some(chunk) = match end {
                End::First => chunks.next(),
                End::Last => chunks.next_back(),
            } {
                let rows = self.rows(volume, chunk).await?;
                let mut hits = placed(&rows, chunk)
                    .filter(|(index, row)| within.contains(index) && accept(row));
                let hit = match end {
                    End::First => hits.next(),
                    End::Last => hits.last(),
                };
                if let Some((index, _)) = hit {
                    return Ok(Some(index));
                }
            }
        }
        Ok(None)
    }
}
