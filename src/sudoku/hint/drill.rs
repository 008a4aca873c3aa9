//! A position in which to practise one technique, and the judging of an answer.

use serde::{Deserialize, Serialize};

use super::{Change, Hint};
use crate::sudoku::{Grid, Notes, Rules, Technique};

/// How many positions each technique has.
pub const DRILLS_EACH: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub technique: Technique,
    pub rules: Rules,
    pub clues: Grid,
    /// The clues and the digits found so far.
    pub digits: Grid,
    pub candidates: Notes,
    /// Every use of the technique here, one for each different outcome, the easiest first.
    pub instances: Vec<Hint>,
}

/// Each holds the index of the instance to show, which is the nearest to the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right(usize),
    /// All that is marked follows from the technique, but no instance is marked in full.
    Incomplete(usize),
    Wrong(usize),
}

impl Drill {
    /// Whether the answer is a digit to place, and not candidates to remove.
    pub fn asks_for_digit(&self) -> bool {
        let first = self.instances.first();
        first.is_some_and(|hint| matches!(hint.changes[..], [Change::Place(_)]))
    }

    /// An answer is right if it has the whole of one instance, and nothing that none gives.
    pub fn judge(&self, answer: &[Change]) -> Verdict {
        let closeness = |hint: &Hint| {
            let asked = asked(hint);
            let marked = asked.iter().filter(|it| answer.contains(it)).count();
            (marked == asked.len(), marked)
        };
        let scores = self.instances.iter().map(closeness).enumerate();
        let Some((index, (is_whole, _))) = scores.rev().max_by_key(|&(_, score)| score) else {
            return Verdict::Wrong(0);
        };
        let follows = |change| self.instances.iter().any(|it| it.changes.contains(change));
        match is_whole {
            _ if answer.is_empty() || !answer.iter().all(follows) => Verdict::Wrong(index),
            true => Verdict::Right(index),
            false => Verdict::Incomplete(index),
        }
    }
}

/// A single that the removals uncover need not be placed as well.
fn asked(hint: &Hint) -> &[Change] {
    match &hint.changes[..] {
        [removals @ .., Change::Place(_)] if !removals.is_empty() => removals,
        changes => changes,
    }
}
