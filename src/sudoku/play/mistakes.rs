//! Keeps track of wrong digits: which count as errors, and how to get back to before them.

use super::{Session, sheet::Sheet};
use crate::sudoku::{Cell, CellSet, Digit, Grid};

/// Counts a wrong entry that conflicts once, when the player leaves its cell.
#[derive(Clone, Debug, Default)]
pub struct ErrorTally {
    pub count: u32,
    /// Whether the selected cell's digit has changed since it was selected.
    pub entry_pending: bool,
    /// The entries that have been counted already.
    pub counted: Grid,
}

impl ErrorTally {
    /// Follows a fresh entry in `cell`, which held `replaced`. A counted digit that Undo or Restart
    /// has taken away is a new error if it is entered again.
    pub fn enter(&mut self, cell: Cell, replaced: Option<Digit>) {
        if !self.entry_pending && self.counted[cell] != replaced {
            self.counted[cell] = None;
        }
    }

    /// Returns whether leaving `digit` in `cell` cost an error.
    pub fn leave(&mut self, cell: Cell, digit: Option<Digit>, is_error: bool) -> bool {
        if !std::mem::take(&mut self.entry_pending) || self.counted[cell] == digit {
            return false;
        }
        self.counted[cell] = digit.filter(|_| is_error);
        self.count = self.count.saturating_add(is_error.into());
        is_error
    }
}

/// The sheet as it was just before `cells` went wrong.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    pub cells: CellSet,
    pub before: Sheet,
}

/// A checkpoint for each wrong digit on the board, oldest first. Unlike undo steps, they last for
/// as long as the digit does.
#[derive(Clone, Debug, Default)]
pub struct Checkpoints(pub Vec<Checkpoint>);

impl Checkpoints {
    pub fn follow(&mut self, before: &Sheet, after: &Sheet, solution: &Grid) {
        let wrong = after.wrong_cells(solution);
        self.0.retain_mut(|checkpoint| {
            checkpoint.cells &= wrong;
            !checkpoint.cells.is_empty()
        });
        let cells = wrong - before.wrong_cells(solution);
        if !cells.is_empty() {
            self.0.push(Checkpoint {
                cells,
                before: *before,
            });
        }
    }
}

impl Session {
    /// The sheet from before the first mistake that is still there. Mistakes that were on the
    /// board then and have been put right since do not come back.
    pub(super) fn before_first_mistake(&self) -> Sheet {
        let (first, solution) = (self.checkpoints.0.first(), &self.puzzle.solution);
        let mut sheet = first.map_or(self.sheet, |first| first.before);
        for cell in sheet.wrong_cells(solution) {
            let right = self.sheet.board[cell].filter(|&digit| Some(digit) == solution[cell]);
            self.put(&mut sheet, cell, right);
        }
        sheet
    }
}
