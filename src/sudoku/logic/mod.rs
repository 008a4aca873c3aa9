//! The logical solver, which reasons as a person does and always takes the easiest step.

mod almost_locked;
mod avoidable;
mod bent_sets;
mod blossom;
mod board;
mod bug;
mod catalogue;
mod chains;
mod colouring;
mod fish;
mod forcing;
mod franken;
mod graph;
mod implications;
mod intersections;
mod links;
mod medusa;
mod rectangles;
mod remote_pairs;
mod singles;
mod step;
mod subsets;
mod turbots;
mod variant;
mod wings;

pub use board::{Board, CandidateSet};
pub use step::Step;

use super::{
    CellSet, Grid, Rating, Technique,
    hint::{Focus, Reason},
};
use step::Findings;

/// The rating of a puzzle that the solver cannot finish.
pub const BEYOND_REACH: Rating = Rating(100);

/// The easiest step on `board`, which must have a single solution.
pub fn easiest_step(board: &Board) -> Option<Step> {
    easiest_fair_step(board, BEYOND_REACH).or_else(|| {
        let forcing = board.techniques().iter().filter(|it| it.is_forcing());
        easiest_of(board, forcing.copied(), BEYOND_REACH)
    })
}

/// The easiest digit that can be placed with no pattern.
pub fn easiest_single(board: &Board) -> Option<Step> {
    let singles = Technique::ALL.iter().filter(|it| it.is_single());
    easiest_of(board, singles.copied(), BEYOND_REACH)
}

/// The easiest step that needs no forcing and is rated `ceiling` at most.
pub fn easiest_fair_step(board: &Board, ceiling: Rating) -> Option<Step> {
    let fair = board.techniques().iter().filter(|it| !it.is_forcing());
    easiest_of(board, fair.copied(), ceiling)
}

/// The easiest step by any of `techniques`. Of two that tie, the earlier technique wins.
pub fn easiest_of(
    board: &Board,
    techniques: impl IntoIterator<Item = Technique>,
    ceiling: Rating,
) -> Option<Step> {
    let mut findings = Findings::easiest(ceiling);
    for technique in techniques {
        findings.search(technique, board);
    }
    findings.into_steps().pop()
}

/// Every way to use `technique` on `board`, one for each different outcome, the easiest first.
pub fn all_steps(board: &Board, technique: Technique) -> Vec<Step> {
    let mut findings = Findings::all();
    findings.search(technique, board);
    findings.into_steps()
}

/// A puzzle worked through, as far as the solver gets.
#[derive(Clone, Debug)]
pub struct Grade {
    pub steps: Vec<Step>,
    pub solved: bool,
}

impl Grade {
    /// Grades `clues`, which must have a single solution.
    pub fn of(clues: &Grid) -> Self {
        Self::by(clues, &easiest_step)
    }

    /// As [`Grade::of`], but gives up rather than force or take a step rated above `ceiling`.
    pub fn within(clues: &Grid, ceiling: Rating) -> Self {
        Self::by(clues, &|board| easiest_fair_step(board, ceiling))
    }

    fn by(clues: &Grid, next: &dyn Fn(&Board) -> Option<Step>) -> Self {
        let mut board = Board::new(clues);
        let mut steps = Vec::new();
        while !board.is_full()
            && let Some(step) = next(&board)
        {
            board.apply(&step);
            steps.push(step);
        }
        let solved = board.is_full();
        Self { steps, solved }
    }

    pub fn hardest(&self) -> Option<&Step> {
        self.steps
            .iter()
            .max_by_key(|step| (step.rating, step.technique))
    }

    /// The rating of the hardest step.
    pub fn rating(&self) -> Rating {
        match self.hardest() {
            _ if !self.solved => BEYOND_REACH,
            Some(step) => step.rating,
            None => Rating::default(),
        }
    }

    pub fn needs_forcing(&self) -> bool {
        self.steps.iter().any(|step| step.technique.is_forcing())
    }
}

/// Calls `visit` with each way to choose `size` of the bits of `from`.
fn combinations(from: u16, size: usize, visit: &mut dyn FnMut(u16)) {
    fn extend(chosen: u16, mut rest: u16, size: usize, visit: &mut dyn FnMut(u16)) {
        if size == 0 {
            return visit(chosen);
        }
        while rest.count_ones() as usize >= size {
            let lowest = rest & rest.wrapping_neg();
            rest ^= lowest;
            extend(chosen | lowest, rest, size - 1, visit);
        }
    }
    extend(0, from, size, visit);
}

/// Calls `visit` with each way to choose `size` of `cells`, of which there must be 15 at most.
fn cell_combinations(cells: CellSet, size: usize, visit: &mut dyn FnMut(CellSet)) {
    combinations((1 << cells.len()) - 1, size, &mut |chosen| {
        let picked = cells
            .iter()
            .enumerate()
            .filter(|(index, _)| chosen >> index & 1 == 1);
        visit(picked.map(|(_, cell)| cell).collect());
    });
}
