//! A step of reasoning as data, and the search for the easiest.

use rustc_hash::FxHashMap;

use super::{Board, CandidateSet, Focus, Reason, Technique};
use crate::sudoku::{
    Candidate, Cell, CellSet, Digit, House, Link, Marks, Rating, Role,
    hint::{Bond, Chain, Change},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub focus: Focus,
    /// The pattern, without what follows from it.
    pub marks: Marks,
    pub reason: Reason,
    pub chain: Option<Chain>,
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
    chain: Option<Chain>,
}

impl Pattern {
    pub fn new(focus: Focus, reason: Reason) -> Self {
        let marks = Marks::default();
        Self {
            focus,
            marks,
            reason,
            chain: None,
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

    /// Draws `chain`, with a line for each link and in the same order.
    pub fn chain(mut self, chain: Chain) -> Self {
        for link in &chain.links {
            self = self.link(link.from.anchor(), link.to.anchor(), link.is_strong());
            let [from, to] = [link.from, link.to].map(|it| CandidateSet::of(it.cells, it.digit));
            self = match link.is_strong() {
                true => self.secondary(from).primary(to),
                false => self.primary(from).secondary(to),
            };
            if let Bond::Set { cells, .. } = link.bond {
                self.marks.cells |= cells;
            }
        }
        self.chain = Some(chain);
        self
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
    steps: Vec<(Effort, Step)>,
    /// When all are kept, which of `steps` has each outcome.
    outcomes: FxHashMap<(CandidateSet, Option<Candidate>), usize>,
    /// Only a step below this is wanted.
    bound: Effort,
    keeps_all: bool,
}

impl Findings {
    pub fn easiest(ceiling: Rating) -> Self {
        Self {
            technique: Technique::FullHouse,
            steps: Vec::new(),
            outcomes: FxHashMap::default(),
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

    pub fn into_steps(mut self) -> Vec<Step> {
        self.steps.sort_by_key(|&(effort, _)| effort);
        self.steps.into_iter().map(|(_, step)| step).collect()
    }

    pub fn technique(&self) -> Technique {
        self.technique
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
        let index = if self.keeps_all {
            let next = self.steps.len();
            *self.outcomes.entry((removed, placed)).or_insert(next)
        } else {
            self.bound = effort;
            0
        };
        if self.steps.get(index).is_some_and(|&(it, _)| it <= effort) {
            return;
        }
        let Pattern {
            focus,
            marks,
            reason,
            chain,
        } = describe();
        let step = Step {
            technique: self.technique,
            rating: Rating(effort.tenths),
            focus,
            marks,
            reason,
            chain,
            removed,
            placed,
        };
        match self.steps.get_mut(index) {
            Some(kept) => *kept = (effort, step),
            None => self.steps.push((effort, step)),
        }
    }
}
