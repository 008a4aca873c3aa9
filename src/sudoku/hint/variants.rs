//! The positions behind the lessons and drills of the variants' techniques.

use super::Specimen;
use crate::{
    common::random::seeded,
    sudoku::{
        Technique,
        play::Playable,
        variant::generate::{positions_for, puzzle_needing, puzzles_needing, unpack},
    },
};

/// A drill is one of the first so many positions of its puzzle, as each must be solved up to there.
const DRILLED_IN_A_PUZZLE: u64 = 6;

/// The first position of the technique's first puzzle.
pub fn taught(technique: Technique) -> Option<Specimen> {
    drilled(technique, 0, 0)
}

/// A position of one of the technique's puzzles, counted round. `seed` picks which.
pub fn drilled(technique: Technique, index: usize, seed: u64) -> Option<Specimen> {
    let lines = puzzles_needing(technique);
    let draft = unpack(lines[index.checked_rem(lines.len())?])?;
    let count = 1 + (seed % DRILLED_IN_A_PUZZLE) as usize;
    Some(Specimen {
        technique,
        clues: draft.clues,
        board: positions_for(technique, &draft).take(count).last()?,
    })
}

/// A puzzle on whose way `technique` is the easiest step, of the variant that has it.
pub fn game_needing(technique: Technique, seed: u64) -> Option<Playable> {
    match technique.is_for_variants() {
        true => Some(puzzle_needing(technique, &mut seeded(seed)).into()),
        false => super::puzzle_needing(technique, seed).map(Playable::from),
    }
}
