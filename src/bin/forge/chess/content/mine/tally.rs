//! The measures by which a stock of puzzles is judged.

use std::fmt;

use super::kind::HARD;
use crate::chess::content::line::{Line, Task};

const VERY_HARD: u16 = 2100;

#[derive(Default)]
pub struct Tally {
    pub puzzles: usize,
    defences: usize,
    mates: usize,
    checks: usize,
    hard: usize,
    hard_mates: usize,
    hard_quiet: usize,
    very_hard: usize,
}

impl Tally {
    pub fn add(&mut self, line: &Line, rating: u16) {
        let defends = line.task == Task::Defend;
        // The model has never seen a defence, so its word that one is hard does not count.
        let hard = rating >= HARD && !defends;
        self.puzzles += 1;
        self.defences += usize::from(defends);
        self.mates += usize::from(line.ends_in_mate());
        self.checks += usize::from(line.opens_with_check());
        self.hard += usize::from(hard);
        self.hard_mates += usize::from(hard && line.ends_in_mate());
        self.hard_quiet += usize::from(hard && line.opens_quietly());
        self.very_hard += usize::from(hard && rating >= VERY_HARD);
    }

    /// The tally with each target in brackets.
    pub fn against_targets(&self) -> String {
        self.describe([
            " [7000]",
            " [≤35%]",
            " [≤70%]",
            " [1200]",
            " [≤25%]",
            " [≥20%]",
            " [200]",
        ])
    }

    fn describe(&self, notes: [&str; 7]) -> String {
        let percent = |part: usize, whole: usize| (part * 100 + whole / 2) / whole.max(1);
        let measures = [
            format!("{} puzzles", self.puzzles),
            format!("{}% mates", percent(self.mates, self.puzzles)),
            format!("{}% start with check", percent(self.checks, self.puzzles)),
            format!("{} rated {HARD}+", self.hard),
            format!("of those {}% mates", percent(self.hard_mates, self.hard)),
            format!("{}% start quietly", percent(self.hard_quiet, self.hard)),
            format!("{} rated {VERY_HARD}+", self.very_hard),
        ];
        let noted = measures.into_iter().zip(notes);
        let text: String = noted.map(|(measure, note)| measure + note + ", ").collect();
        format!("{text}{} defences", self.defences)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe([""; 7]))
    }
}
