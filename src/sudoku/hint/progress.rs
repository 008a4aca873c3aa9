//! What a player's marks say about their progress. They are never a premise.

use super::Position;
use crate::sudoku::{Cell, CellSet, Notes};

impl Position {
    /// For Check: the cells whose true digit is struck out, or left out of a full list of notes.
    pub fn wrong_notes(&self) -> CellSet {
        let allowed = self.digits.candidates();
        let lists_all = self.keeps_full_notes(&allowed);
        let is_wrong = |cell: Cell, truth| {
            let notes = self.notes[cell];
            self.struck[cell].contains(truth)
                || (lists_all && !notes.is_empty() && !notes.contains(truth))
        };
        let open = self.puzzle.solution.digits();
        open.filter(|&(cell, truth)| allowed[cell].contains(truth) && is_wrong(cell, truth))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Whether the notes read as lists of all that is left, and not as a few reminders: where
    /// there are any, they hold two in three of the `open` candidates.
    pub(super) fn keeps_full_notes(&self, open: &Notes) -> bool {
        let (mut noted, mut possible) = (0, 0);
        for cell in Cell::all().filter(|&cell| !self.notes[cell].is_empty()) {
            noted += (self.notes[cell] & open[cell]).len();
            possible += (open[cell] - self.ruled_out[cell]).len();
        }
        noted * 3 >= possible * 2
    }

    /// Whether the marks already show all that `step` removes. A gap in a few reminders counts
    /// only where they match what the step leaves.
    #[cfg(feature = "engines")]
    pub(super) fn shows(
        &self,
        board: &crate::sudoku::logic::Board,
        step: &crate::sudoku::logic::Step,
    ) -> bool {
        use crate::sudoku::{Candidate, House};

        let lists_all = self.keeps_full_notes(board.notes());
        let mut after = board.clone();
        after.apply(step);
        let is_gone = |Candidate { cell, digit }| {
            let notes = self.notes[cell];
            let is_listed = lists_all || after.notes()[cell].is_subset(notes);
            let by_notes = !notes.is_empty() && !notes.contains(digit) && is_listed;
            // Corner marks list a digit's places in a box.
            let block = House::Box(cell.box_index() as u8).cells();
            let left = after.candidates().cells(digit) & block;
            let by_corners = !self.corners[cell].contains(digit)
                && !left.is_empty()
                && left.iter().all(|it| self.corners[it].contains(digit));
            self.struck[cell].contains(digit) || by_notes || by_corners
        };
        step.placed.is_none() && step.removed.iter().all(is_gone)
    }
}
