//! What the player has written on the board.

use super::Markings;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, Notes, Rules};

/// The state that undo restores. A filled cell keeps its notes, for when its digit is erased.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub board: Grid,
    pub notes: Notes,
    pub markings: Markings,
}

impl Sheet {
    pub fn new(clues: Grid) -> Self {
        Self {
            board: clues,
            notes: Notes::default(),
            markings: Markings::default(),
        }
    }

    /// Enters `digit` or erases the cell. A digit that goes gives back the notes and corner marks
    /// that it pruned, unless another entry of that digit still sees them.
    ///
    /// A digit that breaks a rule prunes nothing, so a slip of the finger cannot wipe good notes.
    pub fn put(&mut self, cell: Cell, digit: Option<Digit>, clues: &Grid, rules: &Rules) {
        let peers = |cell| rules.layout().peers(cell);
        if let Some(gone) = std::mem::replace(&mut self.board[cell], digit) {
            let mut freed = peers(cell);
            for (other, held) in self.board.digits() {
                if held == gone && clues[other].is_none() {
                    freed -= peers(other);
                }
            }
            for peer in freed {
                let marking = &mut self.markings[peer];
                transfer(gone, &mut marking.pruned_notes, &mut self.notes[peer]);
                transfer(gone, &mut marking.pruned_corners, &mut marking.corners);
            }
        }
        if let Some(digit) = digit.filter(|_| !rules.conflicts_at(&self.board, cell)) {
            for peer in peers(cell) {
                let marking = &mut self.markings[peer];
                transfer(digit, &mut self.notes[peer], &mut marking.pruned_notes);
                transfer(digit, &mut marking.corners, &mut marking.pruned_corners);
            }
        }
    }

    /// The digits that the rules still allow in each empty cell. As with notes, a digit that
    /// breaks a rule excludes nothing, unless it is one of the `clues`.
    pub fn candidates(&self, clues: &Grid, rules: &Rules) -> Notes {
        let slips = rules.conflicts(&self.board) - clues.filled();
        let mut sound = self.board;
        slips.iter().for_each(|cell| sound[cell] = None);
        let mut candidates = rules.candidates(&sound);
        slips
            .iter()
            .for_each(|cell| candidates[cell] = DigitSet::EMPTY);
        candidates
    }

    pub fn wrong_cells(&self, solution: &Grid) -> CellSet {
        let wrong = |&(cell, digit): &(Cell, Digit)| solution[cell].is_some_and(|it| it != digit);
        self.board
            .digits()
            .filter(wrong)
            .map(|(cell, _)| cell)
            .collect()
    }

    pub fn first_difference(&self, other: &Self) -> Option<Cell> {
        let digit = Cell::all().find(|&cell| self.board[cell] != other.board[cell]);
        digit
            .or_else(|| Cell::all().find(|&cell| self.notes[cell] != other.notes[cell]))
            .or_else(|| Cell::all().find(|&cell| self.markings[cell] != other.markings[cell]))
    }
}

fn transfer(digit: Digit, from: &mut DigitSet, to: &mut DigitSet) {
    *to |= *from & digit.into();
    from.remove(digit);
}
