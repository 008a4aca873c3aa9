//! What is worth keeping from one question to the next.

use std::rc::Rc;

use super::{rows::Row, volume::Volume};
use crate::chess::{PuzzleDefinition, library::query::Filter};

/// The rows of 200,000 puzzles, in some 30 MB.
const MAX_CHUNKS: usize = 400;

#[derive(Default)]
pub struct Cache {
    pub(super) catalogue: Option<Rc<[Volume]>>,
    /// The puzzles of each bundled collection that has been read, with its id.
    pub(super) bundled: Vec<(String, Rc<[PuzzleDefinition]>)>,
    chunks: Vec<Chunk>,
    /// How many puzzles of each chunk pass the filter that was used last.
    pub(super) matches: Option<(String, Filter, Vec<u32>)>,
    /// The chunk in which a puzzle was last found, where the next one most likely is too.
    pub(super) recent_chunk: u32,
}

struct Chunk {
    /// A [`Volume::cache_key`].
    key: String,
    number: u32,
    rows: Rc<[Row]>,
}

impl Cache {
    pub(super) fn rows(&self, key: &str, number: u32) -> Option<Rc<[Row]>> {
        Some(self.chunks[self.place(key, number)?].rows.clone())
    }

    pub(super) fn keep_rows(&mut self, key: String, number: u32, rows: Rc<[Row]>) {
        // Dropping the oldest would let one pass over a huge collection flush everything.
        let least_wanted = || {
            let rank = |&place: &usize| (self.chunks[place].key != key, self.chunks[place].number);
            (0..self.chunks.len()).max_by_key(rank)
        };
        let place = match self.place(&key, number) {
            None if self.chunks.len() >= MAX_CHUNKS => least_wanted(),
            place => place,
        };
        let chunk = Chunk { key, number, rows };
        match place {
            Some(place) => self.chunks[place] = chunk,
            None => self.chunks.push(chunk),
        }
    }

    fn place(&self, key: &str, number: u32) -> Option<usize> {
        let is_it = |chunk: &Chunk| chunk.number == number && chunk.key == key;
        self.chunks.iter().position(is_it)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_over_a_huge_collection_keeps_its_start() {
        let mut cache = Cache::default();
        cache.keep_rows("other".into(), 0, Rc::new([]));
        for number in 0..1000 {
            cache.keep_rows("huge".into(), number, Rc::new([]));
        }
        let kept = (0..1000).filter(|&number| cache.rows("huge", number).is_some());
        assert!(kept.eq((0..399).chain([999])));
        assert!(cache.rows("other", 0).is_none());
    }
}
