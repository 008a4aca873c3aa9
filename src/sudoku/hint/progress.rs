//! What a player's marks say about their progress. They are never a premise.

use super::Position;
use crate::sudoku::{
    Candidate, Cell, Notes,
    logic::{Board, Step},
};

impl Position {
    /// Whether the notes read as lists of all that is left, and not as a few reminders: where
    /// there are any, they hold two in three of the `open` candidates.
    fn keeps_full_notes(&self, open: &Notes) -> bool {
        let (mut noted, mut possible) = (0, 0);
        for cell in Cell::all().filter(|&cell| !self.notes[cell].is_empty()) {
            noted += (self.notes[cell] & open[cell]).len();
            possible += (open[cell] - self.ruled_out[cell]).len();
        }
        noted * 3 >= possible * 2
    }

    /// Whether the marks already show all that `step` removes. A gap in a few reminders counts
    /// only where they match what the step leaves.
    pub(super) fn shows(&self, board: &Board, step: &Step) -> bool {
        // Nobody notes what a cage or a line plainly forbids, though the board starts with it.
        let allowed = self.rules.candidates(&self.digits);
        let open = Notes::from_fn(|cell| board.notes()[cell] & allowed[cell]);
        let lists_all = self.keeps_full_notes(&open);
        let mut after = board.clone();
        after.apply(step);
        let is_gone = |Candidate { cell, digit }| {
            let notes = self.notes[cell];
            let is_listed = lists_all || after.notes()[cell].is_subset(notes);
            let by_notes = !notes.is_empty() && !notes.contains(digit) && is_listed;
            // Corner marks list a digit's places in a box.
            let block = self.rules.layout().box_of(cell).cells();
            let left = after.candidates().cells(digit) & block;
            let by_corners = !self.corners[cell].contains(digit)
                && !left.is_empty()
                && left.iter().all(|it| self.corners[it].contains(digit));
            self.struck[cell].contains(digit) || by_notes || by_corners
        };
        step.placed.is_none() && step.removed.iter().all(is_gone)
    }
}
