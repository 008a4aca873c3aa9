//! Everything that a board shows.

use crate::sudoku::{Cell, CellSet, Digit, Grid, Marks, Notes, hint::Hint};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub clues: Grid,
    pub digits: Grid,
    pub notes: Notes,
    /// Candidates that the player did not write, drawn more faintly.
    pub candidates: Notes,
    pub errors: CellSet,
    pub selected: Option<Cell>,
    /// The digit to pick out wherever it stands, in notes too.
    pub matching: Option<Digit>,
    /// A hint's drawing, which takes the place of the usual highlights.
    pub marks: Option<Marks>,
    /// A paused board keeps its digits from a screen reader too.
    pub paused: bool,
}

impl Picture {
    pub fn of(clues: Grid) -> Self {
        Self {
            clues,
            digits: clues,
            ..Self::default()
        }
    }

    pub fn show_hint(&mut self, hint: &Hint, stage: usize) {
        self.marks = Some(hint.stages[stage].marks.clone());
        if let Some(candidates) = hint.candidates.filter(|_| stage > 0) {
            (self.notes, self.candidates) = (Notes::default(), candidates);
        }
    }
}
