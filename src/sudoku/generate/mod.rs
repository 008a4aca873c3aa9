//! New puzzles. Each is proved by both solvers before it is served.

mod bank;
mod dig;
mod fingerprint;
mod symmetry;
mod walk;

pub use bank::{banked, daily};
pub use dig::{dig, random_solution};
pub use fingerprint::fingerprint;
pub use symmetry::disguise;
pub use walk::Walk;

use rand::{RngExt, seq::IndexedRandom};

use super::{Grid, Level, Puzzle, logic::Grade, solve};
use crate::common::random::Random;

/// Up to this many clues and fewer, a pattern that looks the same upside down is too rare.
const TOO_FEW_FOR_SYMMETRY: usize = 27;

/// A fresh puzzle with the clue count and the rating of `level`.
pub fn generate(level: Level, random: &mut Random) -> Puzzle {
    let bank = banked(level);
    loop {
        let clues = match bank.choose(random) {
            Some(line) => line.parse().ok().map(|clues| disguise(&clues, random)),
            None => {
                let count = random.random_range(level.clues());
                let symmetric = count > TOO_FEW_FOR_SYMMETRY;
                Some(dig(&random_solution(random), count, symmetric, random))
            }
        };
        if let Some(puzzle) = clues.and_then(|clues| prove(&clues, level)) {
            return puzzle;
        }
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
