//! Decides whether a setter's puzzle can be played, and what it is judged by.

use std::sync::Arc;

use super::{
    Admitted, EFFORT_LIMIT, Judge, Setting, Solver, VariantFault, VariantPuzzle, generate::level_of,
};
use crate::sudoku::{
    CellSet, Grid, Level, Puzzle, Solutions,
    logic::{Board, Grade},
    solve,
};

impl Setting {
    /// Its solutions under the rules that we know, unless those cannot be trusted.
    pub fn solutions(&self) -> Result<Solutions, VariantFault> {
        let rules = &self.variant.rules;
        // If the setter's own solution breaks them, the prose gives them another meaning.
        let breaks = |it: Grid| it.extends(&self.clues) && !rules.is_solved(&it);
        if self.variant.may_have_other_rules() && self.solution.is_some_and(breaks) {
            return Err(VariantFault::Overruled);
        }
        match rules.is_classic() {
            true => Ok(solve(&self.clues)),
            false => (Solver::new(rules, EFFORT_LIMIT).solve(&self.clues))
                .or(Err(VariantFault::OutOfEffort)),
        }
    }

    /// The one of `solutions`, or what is to be said of there being more or none.
    pub fn only_of(&self, solutions: Solutions) -> Result<Grid, VariantFault> {
        match (solutions, self.variant.may_have_other_rules()) {
            (Solutions::One(solution), _) => Ok(solution),
            (Solutions::None, true) => Err(VariantFault::NoneAsKnown),
            (Solutions::None, false) => Err(VariantFault::NoSolution),
            (Solutions::Multiple(..), true) => Err(VariantFault::SeveralAsKnown),
            (Solutions::Multiple(..), false) => Err(VariantFault::SeveralSolutions),
        }
    }

    /// Its only solution, and the way there.
    pub fn grade(&self) -> Result<(Grid, Grade), VariantFault> {
        let solution = self.only_of(self.solutions()?)?;
        Ok((
            solution,
            Board::under(&self.variant.rules, &self.clues).into(),
        ))
    }

    /// The puzzle to play: with hints if the rules that we know prove it, and without if it may
    /// have others or has a solution of its own.
    pub fn admit(&self) -> Result<Admitted, VariantFault> {
        let (clues, mut variant) = (self.clues, self.variant.clone());
        if clues.filled() == CellSet::ALL {
            return Err(VariantFault::AlreadyFull);
        }
        let has_prose = variant.may_have_other_rules();
        // Without prose, a solution that breaks the rules is only a wrong one.
        let is_credible =
            |it: &Grid| it.extends(&clues) && (has_prose || variant.rules.is_solved(it));
        let stated = self.solution.filter(is_credible);
        let graded = self.grade();
        let (judge, solution) = match (&graded, stated) {
            (Ok((solution, _)), _) => (Judge::Rules, *solution),
            (Err(_), Some(solution)) => (Judge::Solution, solution),
            (Err(_), None) if has_prose => (Judge::Nobody, Grid::EMPTY),
            (Err(fault), None) => return Err(fault.clone()),
        };
        variant.judge = judge;
        let level = |(_, grade): &(Grid, Grade)| level_of(variant.kind(), grade.rating());
        let level = graded.as_ref().map_or(Level::EASIEST, level);
        let hardest = |grade: &Grade| {
            grade
                .hardest()
                .filter(|_| grade.solved)
                .map(|it| it.technique)
        };
        Ok(Admitted {
            puzzle: VariantPuzzle {
                puzzle: Puzzle {
                    clues,
                    solution,
                    level,
                },
                variant: Arc::new(variant),
            },
            grade: graded.map(|(_, grade)| (grade.rating(), hardest(&grade))),
        })
    }
}
