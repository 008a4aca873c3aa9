//! The puzzles that exist so far: what a new one must differ from, and what there is enough of.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use shakmaty::Chess;
use triptych::chess::engine::motifs;
use triptych::chess::engine::rating::{of_defence, rating};
use triptych::chess::engine::turn::Turn;
use triptych::chess::{Puzzle, PuzzleCollection};

use super::kind::Kind;
use super::record::Record;
use crate::chess::content::line::{Line, Task};
use crate::chess::content::table::Table;

/// Shares are taken of this many more puzzles than there are, so that a short run is not held up.
const HEADROOM: usize = 50;

#[derive(Default)]
pub struct Stock {
    lines: Vec<Line>,
    starts: HashSet<Chess>,
    kinds: HashMap<Kind, usize>,
    pub mined: usize,
    /// The mined and the bundled together.
    pub all: Table,
}

impl Stock {
    /// Begins with the collections in `folder`.
    pub fn bundled(folder: &Path) -> Result<Self> {
        let mut stock = Self::default();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|it| it == "json") {
                let collection: PuzzleCollection = serde_json::from_slice(&fs::read(&path)?)
                    .with_context(|| format!("{} is not a collection", path.display()))?;
                for definition in collection.puzzles {
                    let puzzle = Puzzle::try_from(definition)?;
                    stock.add(Line::from(&puzzle), puzzle.rating());
                }
            }
        }
        Ok(stock)
    }

    pub fn add_mined(&mut self, record: &Record) -> Result<()> {
        let line = record.line()?;
        let rating = record.rating.unwrap_or_else(|| rate(&line));
        *self.kinds.entry(Kind::of(&line, || rating)).or_default() += 1;
        self.mined += 1;
        self.add(line, rating);
        Ok(())
    }

    /// A puzzle that was mined and then bundled comes twice, and counts once.
    fn add(&mut self, line: Line, rating: u16) {
        if self.starts.insert(line.start.clone()) {
            self.all.add(&line, rating, &motifs::tags(&turns(&line)));
            self.lines.push(line);
        }
    }

    pub fn has_one_like(&self, line: &Line) -> bool {
        self.starts.contains(&line.start) || self.lines.iter().any(|other| other.resembles(line))
    }

    /// Whether there is room for its kind, or too few of one of its themes.
    pub fn needs(&self, line: &Line) -> bool {
        self.has_room_for(Kind::of(line, || rate(line)))
            || (motifs::tags(&turns(line)).iter()).any(|tag| self.all.is_short_of(tag))
    }

    pub fn has_room_for(&self, kind: Kind) -> bool {
        let alike = self.kinds.get(&kind).copied().unwrap_or(0);
        alike * 100 < kind.most_percent() * (self.mined + HEADROOM)
    }
}

pub fn turns(line: &Line) -> Vec<Turn> {
    Turn::all(&line.start, line.last_move.map(|(_, to)| to), &line.moves)
}

/// The rating that `annotate` gives.
pub fn rate(line: &Line) -> u16 {
    match line.task {
        Task::Win => rating(&turns(line)),
        Task::Defend => of_defence(rating(&turns(line))),
    }
}
