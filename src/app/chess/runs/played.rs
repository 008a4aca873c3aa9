//! The puzzles of the last run of a kind, and of Rated's latest tries, to look through.

use std::sync::Arc;

use crate::{
    app::chess::{LookThrough, Mode},
    chess::{
        runs::{Mark, Results, Run, RunKind, Set, Verdict},
        trainer::{PuzzleRef, Trainer},
    },
};

const RATED_SHOWN: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub puzzle: PuzzleRef,
    pub verdict: Verdict,
    /// Rated does not keep times.
    pub millis: Option<u64>,
    /// A cycle does not keep ratings.
    pub rating: Option<u16>,
}

impl Played {
    pub fn is_unsolved(&self) -> bool {
        self.verdict != Verdict::Solved
    }
}

/// In the order of play.
pub fn of_last_run(results: &Results, kind: RunKind) -> Vec<Played> {
    let last = results.scores(kind).and_then(|it| it.last.as_ref());
    last.map_or(Vec::new(), |run| of_run(run, results.set(kind)))
}

/// Those that are decided. A cycle's are in its `set`.
pub fn of_run(run: &Run, set: Option<&Set>) -> Vec<Played> {
    let played = |(index, &Mark(verdict, millis)): (usize, &Mark)| {
        let drawn = run.puzzles.get(index);
        let puzzle = match set {
            Some(set) => set.puzzle(index)?,
            None => drawn?.puzzle(),
        };
        (verdict != Verdict::Gone).then(|| Played {
            puzzle,
            verdict,
            millis: Some(millis),
            rating: drawn.map(|it| it.2),
        })
    };
    run.marks.iter().enumerate().filter_map(played).collect()
}

/// Newest first, of those that have not moved to the archive.
pub fn of_rated(trainer: &Trainer) -> Vec<Played> {
    let rated = trainer.recent_tries().iter().rev().filter(|it| it.rated);
    let played = rated.take(RATED_SHOWN).map(|first| Played {
        puzzle: first.puzzle.clone(),
        verdict: if first.won {
            Verdict::Solved
        } else {
            Verdict::Missed
        },
        millis: None,
        rating: Some(first.puzzle_rating),
    });
    played.collect()
}

/// The board screen's mode for going through `played`.
pub fn look_through(played: Vec<Played>, route: String, title: String, back: String) -> Mode {
    let entry = |it: Played| {
        let solved_in = it.millis.filter(|_| !it.is_unsolved());
        (it.puzzle, solved_in)
    };
    let puzzles = played.into_iter().map(entry).collect();
    Mode::LookThrough(Arc::new(LookThrough {
        route,
        title,
        back,
        puzzles,
    }))
}
