//! What is worth keeping from one question to the next.

use std::{collections::BTreeMap, rc::Rc};

use crate::chess::library::{ImportId, query::Filter, rows::Row};

/// The rows of 200,000 puzzles, in some 30 MB.
const MAX_CHUNKS: usize = 400;

#[derive(Default)]
pub struct Cache {
    rows: BTreeMap<(ImportId, u32), Rc<[Row]>>,
    /// How many puzzles of each chunk pass the filter that was used last.
    pub(super) matches: Option<(ImportId, Filter, Vec<u32>)>,
    /// The chunk in which a puzzle was last found, where the next one most likely is too.
    pub(super) recent_chunk: u32,
}

impl Cache {
    pub(super) fn rows(&self, import: &ImportId, chunk: u32) -> Option<Rc<[Row]>> {
        self.rows.get(&(import.clone(), chunk)).cloned()
    }

    pub(super) fn keep_rows(&mut self, import: &ImportId, chunk: u32, rows: Rc<[Row]>) {
        if self.rows.len() >= MAX_CHUNKS {
            self.rows.retain(|(other, _), _| other == import);
        }
        if self.rows.len() >= MAX_CHUNKS {
            // Dropping the oldest would let one pass over a huge collection flush everything.
            self.rows.pop_last();
        }
        self.rows.insert((import.clone(), chunk), rows);
    }

    /// Drops a chunk's rows if they still lack what has since been worked out, in any tab.
    pub(super) fn forget_bare_rows(&mut self, import: &ImportId, chunk: u32) {
        if (self.rows(import, chunk)).is_some_and(|rows| rows.iter().any(Row::is_bare)) {
            self.rows.remove(&(import.clone(), chunk));
        }
    }
}
