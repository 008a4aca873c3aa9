//! Keeps track of wrong digits: which count as errors, and how to get back to before them.

use super::sheet::Sheet;
use crate::sudoku::{Cell, CellSet, Digit, Grid};

/// Counts a conflicting entry once, when the player leaves its cell.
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

    /// Returns whether leaving `cell` cost an error.
    pub fn leave(&mut self, cell: Cell, board: &Grid) -> bool {
        if !std::mem::take(&mut self.entry_pending) || self.counted[cell] == board[cell] {
            return false;
        }
        let conflicts = board.conflicts_at(cell);
        self.counted[cell] = board[cell].filter(|_| conflicts);
        self.count = self.count.saturating_add(conflicts.into());
        conflicts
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

    /// The sheet from before the first mistake that is still there. Mistakes that were on the
    /// board then and have been put right since do not come back.
    pub fn before_first(&self, current: &Sheet, solution: &Grid) -> Sheet {
        let mut sheet = self.0.first().map_or(*current, |first| first.before);
        for cell in sheet.wrong_cells(solution) {
            sheet.board[cell] = current.board[cell].filter(|&digit| Some(digit) == solution[cell]);
        }
        sheet
    }
}
