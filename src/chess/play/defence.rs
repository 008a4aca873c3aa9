//! The opponent's other defences, on offer after a solve.

use super::{Outcome, Session};
use crate::chess::Line;

impl Session {
    pub fn has_another_defence(&self) -> bool {
        self.untried_defence().is_some()
    }

    pub(super) fn try_another_defence(&mut self) {
        if let Some((line, branch)) = self.untried_defence() {
            (self.line, self.cursor) = (line.clone(), branch);
            self.settle();
        }
    }

    /// The first line that leaves the finished ones on the opponent's move, and where it does.
    fn untried_defence(&self) -> Option<(&Line, usize)> {
        if !self.is_finished() || self.outcome != Some(Outcome::Solved) {
            return None;
        }
        self.puzzle.lines().iter().find_map(|line| {
            let (branch, finished) = (self.finished_lines.iter())
                .map(|other| {
                    (
                        line.iter().zip(other).take_while(|(a, b)| a == b).count(),
                        other,
                    )
                })
                .max_by_key(|&(shared, _)| shared)?;
            (branch % 2 == 1 && branch < line.len().min(finished.len())).then_some((line, branch))
        })
    }
}
