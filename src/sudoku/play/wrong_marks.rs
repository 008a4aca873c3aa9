//! What Check finds wrong with notes, corner marks and struck candidates.

use super::Session;
use crate::sudoku::{Cell, CellSet, Digit};

impl Session {
    /// The empty cells whose notes leave out their answer or whose answer is struck out, and those
    /// with a corner mark for a digit that belongs in no marked cell of the box.
    pub fn wrongly_marked_cells(&self) -> CellSet {
        let (sheet, allowed) = (&self.sheet, self.unproved_candidates());
        let empty = CellSet::ALL - sheet.board.filled();
        let is_wrong = |&(cell, answer): &(Cell, Digit)| {
            let (notes, marking) = (sheet.notes[cell], sheet.markings[cell]);
            let in_box = self.rules().layout().box_of(cell).cells() & empty;
            let home = |digit| (in_box.iter()).find(|&at| self.puzzle.solution[at] == Some(digit));
            let is_noted_at_home =
                |digit| home(digit).is_some_and(|at| sheet.notes[at].contains(digit));
            // Notes may give a digit's places in the box, and then are not a cell's whole list.
            let gives_places = || {
                (allowed[cell] - notes).len() > 1
                    && notes.iter().all(is_noted_at_home)
                    && !in_box.iter().any(|at| sheet.notes[at].contains(answer))
            };
            let is_astray =
                |digit| home(digit).is_some_and(|at| !sheet.markings[at].corners.contains(digit));
            // A note hides the strike that it was written over.
            (marking.struck - notes).contains(answer)
                || !(notes.is_empty() || notes.contains(answer) || gives_places())
                || marking.corners.iter().any(is_astray)
        };
        let answers = self.puzzle.solution.digits();
        let wrong = answers.filter(|it| empty.contains(it.0)).filter(is_wrong);
        wrong.map(|(cell, _)| cell).collect::<CellSet>() | (self.wrongly_struck_cages() & empty)
    }
}
