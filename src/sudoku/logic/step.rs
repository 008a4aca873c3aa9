//! A step of reasoning as data, and the search for the easiest.

use super::{Board, CandidateSet, Focus, Reason, Technique};
use crate::sudoku::{
    Candidate, Cell, CellSet, Digit, House, Link, Marks, Rating, Role, hint::Change,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub focus: Focus,
    /// The pattern, without what follows from it.
    pub marks: Marks,
    pub reason: Reason,
    pub removed: CandidateSet,
    pub placed: Option<Candidate>,
}

impl Step {
    /// What follows: the removals by digit, and then the placement.
    pub fn changes(&self) -> Vec<Change> {
        let removals = self.removed.iter().map(Change::RuleOut);
        removals.chain(self.placed.map(Change::Place)).collect()
    }
}

/// The pattern behind a step. It is described only once the step proves worth keeping.
pub(super) struct Pattern {
    focus: Focus,
    marks: Marks,
    reason: Reason,
}

impl Pattern {
    pub fn new(focus: Focus, reason: Reason) -> Self {
        let marks = Marks::default();
        Self {
            focus,
            marks,
            reason,
        }
    }

    pub fn houses(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        self.marks.houses.extend(houses);
        self
    }

    pub fn cells(mut self, cells: CellSet) -> Self {
        self.marks.cells |= cells;
        self
    }

    pub fn primary(self, candidates: CandidateSet) -> Self {
        self.mark(candidates, Role::Primary)
    }

    pub fn secondary(self, candidates: CandidateSet) -> Self {
        self.mark(candidates, Role::Secondary)
    }

    pub fn link(mut self, from: Candidate, to: Candidate, strong: bool) -> Self {
        self.marks.links.push(Link { from, to, strong });
        self
    }

    /// Links `digit` between two cells.
    pub fn digit_link(self, digit: Digit, from: Cell, to: Cell, strong: bool) -> Self {
        let at = |cell| Candidate { cell, digit };
        self.link(at(from), at(to), strong)
    }

    fn mark(mut self, candidates: CandidateSet, role: Role) -> Self {
        for candidate in candidates.iter() {
            if self.marks.candidates.iter().all(|&(it, _)| it != candidate) {
                self.marks.candidates.push((candidate, role));
                self.marks.cells.insert(candidate.cell);
            }
        }
        self
    }
}

/// How hard a step is. Of two with one rating, the smaller is the easier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    pub tenths: u8,
    pub size: usize,
}

impl Effort {
    pub const fn rated(tenths: u8) -> Self {
        Self { tenths, size: 0 }
    }

    /// A chain of `size` nodes: Sudoku Explainer adds a tenth at each of these lengths.
    pub fn of_chain(base: u8, size: usize) -> Self {
        const LENGTHS: [usize; 12] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192];
        let tenths = base + LENGTHS.partition_point(|&length| length < size) as u8;
        Self { tenths, size }
    }
}

/// What the techniques have found so far.
pub(super) struct Findings {
    technique: Technique,
    steps: Vec<Step>,
    /// Only a step below this is wanted.
    bound: Effort,
    keeps_all: bool,
}

impl Findings {
    pub fn easiest(ceiling: Rating) -> Self {
        Self {
            technique: Technique::FullHouse,
            steps: Vec::new(),
            bound: Effort::rated(ceiling.0.saturating_add(1)),
            keeps_all: false,
        }
    }

    pub fn all() -> Self {
        Self {
            keeps_all: true,
            ..Self::easiest(Rating(u8::MAX))
        }
    }

    pub fn search(&mut self, technique: Technique, board: &Board) {
        self.technique = technique;
        if self.wants(self.least()) {
            technique.find(board, self);
        }
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }

    /// The effort of the easiest form of the technique in hand.
    pub fn least(&self) -> Effort {
        Effort::rated(self.technique.least_rating().0)
    }

    pub fn wants(&self, effort: Effort) -> bool {
        effort < self.bound
    }

    /// Offers a step at the technique's usual rating.
    pub fn remove(&mut self, removed: CandidateSet, describe: &dyn Fn() -> Pattern) {
        self.offer(self.least(), removed, None, describe);
    }

    pub fn place(&mut self, effort: Effort, placed: Candidate, describe: &dyn Fn() -> Pattern) {
        self.offer(effort, CandidateSet::default(), Some(placed), describe);
    }

    /// Keeps the step if it achieves something and is the easiest so far.
    pub fn offer(
        &mut self,
        effort: Effort,
        removed: CandidateSet,
        placed: Option<Candidate>,
        describe: &dyn Fn() -> Pattern,
    ) {
        if !self.wants(effort) || (removed.is_empty() && placed.is_none()) {
            return;
        }
        if !self.keeps_all {
            self.bound = effort;
            self.steps.clear();
        }
        let Pattern {
            focus,
            marks,
            reason,
        } = describe();
        self.steps.push(Step {
            technique: self.technique,
            rating: Rating(effort.tenths),
            focus,
            marks,
            reason,
            removed,
            placed,
        });
    }
}
