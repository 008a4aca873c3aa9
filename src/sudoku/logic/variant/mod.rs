//! The steps that variants add, and the classic ones that stay sound beside them.

pub(super) mod cages;
pub(super) mod direct;
pub(super) mod leftovers;
pub(super) mod rule_of_45;
pub(super) mod sight;

use super::{
    Board, CandidateSet, Focus, Grade, Reason, all_steps, easiest_fair_step, easiest_step,
    step::{Effort, Findings, Pattern},
};
use crate::sudoku::{
    Candidate, CellSet, DigitSet, Notes, Rating, Technique, Technique::*, variant::VariantReason,
};

/// A classic technique joins once its finder reads houses and peers from the board, and does not
/// rest on a swap of digits that another rule could forbid.
#[rustfmt::skip]
const UNDER_ANY_RULES: &[Technique] = &[
    FullHouse, HiddenSingle, CageCombinations, DirectRule, Pointing, HiddenPair, NakedSingle,
    RuleOf45, HiddenTriple, CageDigit, DiagonalIntersection, Claiming, InniesAndOuties, NakedPair,
    CommonPeers, Leftovers, XWing, NakedTriple, Swordfish, CageClash, Skyscraper, TwoStringKite,
    XyWing, EmptyRectangle, FinnedXWing, XyzWing, WWing, NakedQuad, Jellyfish, HiddenQuad, Colouring,
    XChain, FinnedSwordfish, AlsXz, FinnedJellyfish, XyChain, Aic, GroupedAic,
    Nishio, ForcingChain, ForcingNet,
];

impl Board {
    /// The techniques that are sound under its rules, in the order they are tried.
    pub fn techniques(&self) -> &'static [Technique] {
        match self.rules().is_classic() {
            true => Technique::ALL,
            false => UNDER_ANY_RULES,
        }
    }

    /// Takes every step that it can without forcing or passing `ceiling`. It takes the plain ones
    /// many at a time, so it is quicker than a [`Grade`].
    pub fn solve_within(&mut self, ceiling: Rating) {
        let plain = [NakedSingle, HiddenSingle, CageCombinations];
        while !self.is_full() {
            let mut found = plain.iter().map(|&technique| {
                let mut steps = all_steps(self, technique);
                steps.retain(|step| step.rating <= ceiling);
                steps
            });
            let steps = found.find(|steps| !steps.is_empty());
            match steps.or_else(|| Some(vec![easiest_fair_step(self, ceiling)?])) {
                Some(steps) => steps.iter().for_each(|step| self.apply(step)),
                None => return,
            }
        }
    }

    /// The candidates of each empty cell, and the digit of each filled one.
    fn options(&self) -> Notes {
        Notes::from_fn(|cell| self.digits()[cell].map_or(self.notes()[cell], DigitSet::from))
    }

    /// The candidates in `cells` that `left` lacks.
    fn lost(&self, cells: CellSet, left: &Notes) -> CandidateSet {
        let mut lost = CandidateSet::default();
        for cell in cells {
            for digit in self.notes()[cell] - left[cell] {
                lost.insert(Candidate { cell, digit });
            }
        }
        lost
    }
}

/// Grades a board under its own rules, which must leave it a single solution.
impl From<Board> for Grade {
    fn from(mut board: Board) -> Self {
        let mut steps = Vec::new();
        while !board.is_full()
            && let Some(step) = easiest_step(&board)
        {
            board.apply(&step);
            steps.push(step);
        }
        let solved = board.is_full();
        Self { steps, solved }
    }
}

fn pattern(focus: Focus, reason: VariantReason) -> Pattern {
    Pattern::new(focus, Reason::Variant(reason))
}

/// Offers what is `left` of the empty `cells` as a step: a digit if it is one cell with one left.
fn offer_narrowed(
    board: &Board,
    findings: &mut Findings,
    effort: Effort,
    (cells, left): (CellSet, &Notes),
    describe: &dyn Fn() -> Pattern,
) {
    let only = |cell| Some((cell, left[cell].single()?));
    match cells.single().and_then(only) {
        Some((cell, digit)) => findings.place(effort, Candidate { cell, digit }, describe),
        None => findings.offer(effort, board.lost(cells, left), None, describe),
    }
}
