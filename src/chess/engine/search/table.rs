//! The transposition table: what earlier searches learned about a position.

use shakmaty::Move;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub best: Option<Move>,
    /// Mate scores count from this position, not from the root, so that they can be reused.
    pub score: i16,
    pub depth: i8,
    pub bound: Bound,
}

pub struct Table(Vec<Entry>);

impl Table {
    /// A table of at least `entries` slots.
    pub fn new(entries: usize) -> Self {
        Self(vec![Entry::default(); entries.next_power_of_two()])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry;
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
