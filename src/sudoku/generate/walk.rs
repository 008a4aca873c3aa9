//! The search for puzzles with very few clues.
//!
//! Taking clues out at random stalls near 22. The walk goes on from there: it swaps one clue for
//! another while the solution stays single, and drops any clue that a swap has made needless.

use std::collections::{BTreeMap, HashSet};

use rand::RngExt;

use super::{dig, dig::is_implied, fingerprint, random_solution};
use crate::{
    common::random::Random,
    sudoku::{Cell, Digit, Grid, Notes, solver::Bands},
};

#[derive(Default)]
pub struct Walk {
    /// The puzzles whose neighbours are still to be tried, by clue count.
    frontier: BTreeMap<usize, Vec<Grid>>,
    seen: HashSet<u64>,
}

impl Walk {
    /// Adds a puzzle to walk on from. Returns whether it is essentially new.
    pub fn start_from(&mut self, clues: &Grid) -> bool {
        let is_new = self.seen.insert(fingerprint(clues));
        if is_new {
            self.frontier
                .entry(clues.filled().len())
                .or_default()
                .push(*clues);
        }
        is_new
    }

    /// Takes one step, from a puzzle with the fewest clues. Returns the new puzzles it reached,
    /// each with a single solution and no needless clue.
    pub fn step(&mut self, random: &mut Random) -> Vec<Grid> {
        let from = match self.frontier.values_mut().find(|pool| !pool.is_empty()) {
            Some(pool) => pool.swap_remove(random.random_range(0..pool.len())),
            None => dig(&random_solution(random), 0, false, random),
        };
        let mut reached = Vec::new();
        for neighbour in swaps(&from) {
            if !self.seen.contains(&fingerprint(&neighbour)) {
                let minimal = without_needless_clues(&neighbour);
                if self.start_from(&minimal) {
                    reached.push(minimal);
                }
                self.seen.insert(fingerprint(&neighbour));
            }
        }
        reached
    }
}

fn without_needless_clues(clues: &Grid) -> Grid {
    clues.digits().fold(*clues, |kept, (cell, _)| {
        let mut fewer = kept;
        fewer[cell] = None;
        if is_implied(&fewer, cell, clues) {
            fewer
        } else {
            kept
        }
    })
}

/// Every puzzle with a single solution that differs from `clues` by one clue.
fn swaps(clues: &Grid) -> Vec<Grid> {
    let mut found = Vec::new();
    for (emptied, _) in clues.digits() {
        let mut fewer = *clues;
        fewer[emptied] = None;
        let Some(mut possible) = Bands::of(&fewer).settled() else {
            continue;
        };
        // A clue that two solutions share cannot single one out, which spares most of the trials.
        let mut hopeless = Notes::default();
        for cell in Cell::all().filter(|&cell| fewer[cell].is_none()) {
            for digit in Digit::all() {
                if hopeless[cell].contains(digit) || !possible.allows(cell, digit) {
                    continue;
                }
                let mut trial = possible;
                trial.assume(cell, digit);
                let mut solutions = Vec::with_capacity(2);
                trial.search(&mut |solved| {
                    solutions.push(*solved);
                    solutions.len() < 2
                });
                match solutions.as_slice() {
                    [] => possible.forbid(cell, digit),
                    [_] => {
                        let mut swapped = fewer;
                        swapped[cell] = Some(digit);
                        found.push(swapped);
                    }
                    [a, b, ..] => {
                        for (cell, digit) in a.common(b).to_grid().digits() {
                            hopeless[cell].insert(digit);
                        }
                    }
                }
            }
        }
    }
    found
}
