//! New puzzles. Each is proved by both solvers before it is served.

mod bank;
mod dig;
mod fingerprint;
mod harvest;
mod walk;

pub use bank::banked;
pub use dig::{dig, random_solution};
pub use fingerprint::fingerprint;
pub use harvest::{Harvest, LEAST_DIFFERENCE, specimens};
pub use walk::Walk;

use rand::{RngExt, seq::SliceRandom};

use super::{Grid, Level, Puzzle, disguise, logic::Grade, solve};
use crate::common::random::Random;

/// With fewer clues, a pattern that looks the same upside down is too rare.
const FEWEST_FOR_SYMMETRY: usize = 28;

/// A fresh puzzle with the clue count and the rating of `level`.
pub fn generate(level: Level, random: &mut Random) -> Puzzle {
    Generator::new(level).generate(random)
}

/// Makes a series of puzzles of one level. It uses up a bank before it repeats any of it.
pub struct Generator {
    level: Level,
    undealt: Vec<&'static str>,
}

impl Generator {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            undealt: Vec::new(),
        }
    }

    pub fn generate(&mut self, random: &mut Random) -> Puzzle {
        loop {
            let clues = self.deal(random).unwrap_or_else(|| {
                let count = random.random_range(self.level.clues());
                dig(
                    &random_solution(random),
                    count,
                    count >= FEWEST_FOR_SYMMETRY,
                    random,
                )
            });
            if let Some(puzzle) = prove(&clues, self.level) {
                return puzzle;
            }
        }
    }

    /// The next of the bank in disguise, if the level has one.
    fn deal(&mut self, random: &mut Random) -> Option<Grid> {
        if self.undealt.is_empty() {
            self.undealt = banked(self.level);
            self.undealt.shuffle(random);
        }
        Some(disguise(&self.undealt.pop()?.parse().ok()?, random))
    }
}

/// The puzzle, if it has one solution, needs no forcing, and belongs to `level` on both counts.
pub fn prove(clues: &Grid, level: Level) -> Option<Puzzle> {
    if !level.clues().contains(&clues.filled().len()) {
        return None;
    }
    let solution = solve(clues).unique()?;
    let rating = Grade::within(clues, *level.ratings().end()).rating();
    level.ratings().contains(&rating).then_some(Puzzle {
        clues: *clues,
        solution,
        level,
    })
}
