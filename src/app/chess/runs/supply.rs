//! The next few puzzles of a run, fetched ahead so that none is waited for.

use std::{collections::VecDeque, sync::Arc};

use super::Stop;
use crate::{
    app::{
        chess::{Lookup, Query, dealing::by_id, place::preferences},
        flow::Context,
    },
    chess::{
        Puzzle,
        library::query::Draw,
        runs::{Run, RunKind, Set},
        trainer::PuzzleRef,
    },
};

const AHEAD: usize = 3;

#[derive(Default)]
pub(super) struct Supply {
    /// In their order. Nothing stands for one that has left the library.
    pub ready: VecDeque<Option<(PuzzleRef, Arc<Puzzle>)>>,
    /// Why there are no more than those.
    pub end: Option<Stop>,
    /// Whether the query under way is a draw.
    asked: Option<bool>,
    /// The keys of puzzles that are not to be drawn.
    barred: Vec<u64>,
    /// The keys of the last run's puzzles, which are drawn only if there are no others.
    stale: Vec<u64>,
}

impl Supply {
    pub fn new(barred: Vec<u64>, stale: Vec<u64>) -> Self {
        Self {
            barred,
            stale,
            ..Self::default()
        }
    }

    /// What to ask of the library, if anything. `dealt` counts the run's puzzles so far.
    pub fn query(
        &mut self,
        kind: RunKind,
        run: &Run,
        set: Option<&Set>,
        dealt: usize,
        cx: &mut Context,
    ) -> Option<Query> {
        if self.asked.is_some() || self.end.is_some() || self.ready.len() >= AHEAD {
            return None;
        }
        let index = dealt + self.ready.len();
        let known = match set {
            Some(set) => set.puzzle(index),
            None => run.puzzles.get(index).map(|drawn| drawn.puzzle()),
        };
        let query = match known {
            Some(puzzle) => by_id(puzzle),
            None => Query::Draw(self.draw(kind.rating_at(index)?, run, cx)),
        };
        self.asked = Some(matches!(query, Query::Draw(_)));
        Some(query)
    }

    pub fn receive(&mut self, lookup: Lookup, kind: RunKind) {
        let Some(was_draw) = self.asked.take() else {
            return;
        };
        match lookup {
            Lookup::Found(found) => {
                let (collection, id) = (found.collection_id, found.definition.id.clone());
                let puzzle = PuzzleRef { collection, id };
                match Puzzle::try_from(found.definition) {
                    Ok(checked) => self.ready.push_back(Some((puzzle, Arc::new(checked)))),
                    Err(_) if was_draw => self.barred.push(puzzle.key()),
                    Err(_) => self.ready.push_back(None),
                }
            }
            _ if was_draw && !self.stale.is_empty() => self.stale.clear(),
            Lookup::Unreadable(error) => self.end = Some(Stop::Unreadable(error)),
            _ if was_draw => self.end = Some(Stop::NoPuzzles),
            Lookup::NoCollection if kind.is_cycle() => self.end = Some(Stop::NoCollection),
            Lookup::NoCollection | Lookup::NoPuzzle => self.ready.push_back(None),
        }
    }

    /// What could not be read a while ago may be readable by the time that it is needed.
    pub fn forget_failure(&mut self) {
        self.end.take_if(|end| *end != Stop::NoPuzzles);
    }

    /// A puzzle that is no easier than the one before it.
    fn draw(&self, rating: u16, run: &Run, cx: &mut Context) -> Draw {
        let ready = || self.ready.iter().flatten();
        let latest = ready().next_back().map(|(_, puzzle)| puzzle.rating());
        let floor = latest
            .or(run.puzzles.last().map(|drawn| drawn.2))
            .unwrap_or(0);
        let mut seen = [&self.barred[..], &self.stale].concat();
        seen.extend(run.puzzles.iter().map(|drawn| drawn.puzzle().key()));
        seen.extend(ready().map(|(puzzle, _)| puzzle.key()));
        seen.sort_unstable();
        Draw {
            rating: rating.max(floor),
            floor,
            theme: None,
            imported: preferences(cx.saves).train_on_imported,
            seen,
            seed: cx.seed,
        }
    }
}
