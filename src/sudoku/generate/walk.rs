//! The search for hard puzzles with very few clues.
//!
//! Taking clues out at random stalls near 22. The walk goes on from there: it swaps one clue for
//! another while the solution stays single, and drops any clue that a swap has made needless.
//! It goes on first from the puzzles whose clues leave the fewest candidates, since those are
//! several times likelier to shed a clue, and it favours hard ones, whose neighbours are hard too.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use super::{dig, dig::is_implied, fingerprint, random_solution};
use crate::{
    common::random::Random,
    sudoku::{
        Cell, Digit, Grid, Rating,
        logic::{Board, Grade},
        solve,
        solver::Bands,
    },
};

/// A walk that finds nothing for this many steps has used up its neighbourhood.
const PATIENCE: usize = 400;
/// A puzzle that falls to wings or less waits as if it had this many candidates more.
const EASY_PENALTY: usize = 5;
const WINGS: Rating = Rating(44);

/// A puzzle whose neighbours are still to be tried. The least is the most promising.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    clue_count: usize,
    candidates: usize,
    /// Grading is slow, so it waits until the lead comes up.
    is_graded: bool,
    clues: Grid,
}

pub struct Walk {
    target: usize,
    leads: BinaryHeap<Reverse<Lead>>,
    seen: HashSet<u64>,
    idle_steps: usize,
}

impl Walk {
    /// A walk that seeks puzzles of `target` clues.
    pub fn down_to(target: usize) -> Self {
        Self {
            target,
            leads: BinaryHeap::new(),
            seen: HashSet::new(),
            idle_steps: 0,
        }
    }

    /// Goes on from a fresh random puzzle, and still repeats nothing.
    pub fn restart(&mut self) {
        self.leads.clear();
        self.idle_steps = 0;
    }

    /// Looks around a good find before anything else, as far as two swaps away: the second is
    /// made by lending it a clue, so that it can shed another.
    pub fn look_around(&mut self, find: &Grid) {
        let solution = solve(find).unique().unwrap_or(*find);
        for (cell, digit) in solution.digits().filter(|&(cell, _)| find[cell].is_none()) {
            let mut clues = *find;
            clues[cell] = Some(digit);
            let clue_count = self.target + 1;
            self.leads.push(Reverse(Lead {
                clue_count,
                candidates: 0,
                is_graded: true,
                clues,
            }));
        }
    }

    /// Takes one step. Returns the essentially new puzzles that it reached at the target, each
    /// with a single solution.
    pub fn step(&mut self, random: &mut Random) -> Vec<Grid> {
        let is_looking_around = self.leads.peek().is_some_and(|lead| lead.0.candidates == 0);
        self.idle_steps += usize::from(!is_looking_around);
        if self.idle_steps > PATIENCE {
            self.restart();
        }
        let from = self
            .best_lead()
            .unwrap_or_else(|| dig(&random_solution(random), self.target, false, random));
        let mut reached = Vec::new();
        for neighbour in swaps(&from) {
            if !self.seen.insert(fingerprint(&neighbour)) {
                continue;
            }
            let clues = self.shed_clues(neighbour);
            if clues != neighbour && !self.seen.insert(fingerprint(&clues)) {
                continue;
            }
            let clue_count = clues.filled().len();
            if clue_count == self.target {
                self.idle_steps = 0;
                reached.push(clues);
            }
            let candidates = Board::new(&clues).candidates().iter().count();
            self.leads.push(Reverse(Lead {
                clue_count,
                candidates,
                is_graded: false,
                clues,
            }));
        }
        reached
    }

    fn best_lead(&mut self) -> Option<Grid> {
        loop {
            let Reverse(mut lead) = self.leads.pop()?;
            if lead.is_graded {
                return Some(lead.clues);
            }
            let needs_no_search = Bands::of(&lead.clues)
                .settled()
                .is_some_and(|it| it.to_grid().is_solved());
            if needs_no_search {
                lead.candidates += EASY_PENALTY * 2;
            } else if Grade::within(&lead.clues, WINGS).solved {
                lead.candidates += EASY_PENALTY;
            }
            lead.is_graded = true;
            self.leads.push(Reverse(lead));
        }
    }

    /// Drops needless clues, but not below the target.
    fn shed_clues(&self, clues: Grid) -> Grid {
        let (mut kept, mut spare) = (clues, clues.filled().len().saturating_sub(self.target));
        for cell in clues.filled() {
            let mut fewer = kept;
            fewer[cell] = None;
            if spare > 0 && is_implied(&fewer, cell, &clues) {
                (kept, spare) = (fewer, spare - 1);
            }
        }
        kept
    }
}

/// Every puzzle with a single solution that one clue taken out and one put in can make.
fn swaps(clues: &Grid) -> Vec<Grid> {
    let mut found = Vec::new();
    for emptied in clues.filled() {
        let mut fewer = *clues;
        fewer[emptied] = None;
        let Some(mut possible) = Bands::of(&fewer).settled() else {
            continue;
        };
        // A clue that two solutions share cannot single one out, which spares most of the trials.
        let mut untried = possible;
        for cell in Cell::all().filter(|&cell| fewer[cell].is_none()) {
            for digit in Digit::all() {
                if !untried.allows(cell, digit) || !possible.allows(cell, digit) {
                    continue;
                }
                let mut trial = possible;
                trial.assume(cell, digit);
                let mut first = None;
                let at_most_one = trial.search(&mut |solved| match &first {
                    None => first.replace(*solved).is_none(),
                    Some(first) => {
                        untried.forbid_shared(first, solved);
                        false
                    }
                });
                if first.is_none() {
                    possible.forbid(cell, digit);
                    possible = possible.settled().unwrap_or(possible);
                } else if at_most_one {
                    let mut swapped = fewer;
                    swapped[cell] = Some(digit);
                    found.push(swapped);
                }
            }
        }
    }
    found
}
