//! The techniques in the order they are taught, each with an example that the solver works out.

use serde::{Deserialize, Serialize};

use super::Hint;
use crate::sudoku::{Grid, Technique, Technique::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Singles,
    Intersections,
    Subsets,
    Fish,
    OneDigit,
    Wings,
    Uniqueness,
    Chains,
    LastResorts,
}

#[rustfmt::skip]
pub const LESSONS: &[(Family, &[Technique])] = &[
    (Family::Singles, &[FullHouse, HiddenSingle, NakedSingle]),
    (Family::Intersections, &[Pointing, Claiming]),
    (Family::Subsets, &[NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad]),
    (Family::Fish, &[XWing, Swordfish, Jellyfish, FinnedXWing, FinnedSwordfish, FinnedJellyfish]),
    (Family::OneDigit, &[Skyscraper, TwoStringKite, EmptyRectangle, Colouring]),
    (Family::Wings, &[XyWing, XyzWing, WWing, AlsXz]),
    (Family::Uniqueness, &[UniqueRectangle, HiddenRectangle, UniqueLoop, BugPlusOne]),
    (Family::Chains, &[XChain, XyChain, Aic, GroupedAic]),
    (Family::LastResorts, &[Nishio, ForcingChain, ForcingNet]),
];

pub fn next_lesson(technique: Technique) -> Option<Technique> {
    let all = LESSONS
        .iter()
        .flat_map(|(_, members)| members.iter().copied());
    all.skip_while(|&it| it != technique).nth(1)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub clues: Grid,
    /// The clues and the digits found before the step.
    pub digits: Grid,
    pub step: Hint,
}

#[cfg(feature = "engines")]
pub fn example(technique: Technique) -> Option<Example> {
    use crate::sudoku::logic::{BEYOND_REACH, Board, easiest_of, easiest_step};

    /// A line for each technique: its id, a puzzle, and how many steps come before the example.
    const EXAMPLES: &str = include_str!("../../../puzzles/sudoku/lessons.txt");

    let line = EXAMPLES
        .lines()
        .find_map(|line| line.strip_prefix(technique.id())?.strip_prefix(' '))?;
    let (clues, steps_before) = line.split_once(' ')?;
    let clues: Grid = clues.parse().ok()?;
    let mut board = Board::new(&clues);
    for _ in 0..steps_before.parse().ok()? {
        board.apply(&easiest_step(&board)?);
    }
    let step = easiest_of(&board, [technique], BEYOND_REACH)?;
    Some(Example {
        clues,
        digits: *board.digits(),
        step: super::find::teach(&board, &step),
    })
}
