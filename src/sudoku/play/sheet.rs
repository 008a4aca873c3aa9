//! What the player has written on the board.

use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, Notes};

/// The state that undo restores. A filled cell keeps its notes, for when its digit is erased.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub board: Grid,
    pub notes: Notes,
}

impl Sheet {
    pub fn new(clues: Grid) -> Self {
        Self {
            board: clues,
            notes: Notes::default(),
        }
    }

    /// Enters `digit`, and prunes it from the notes of the cell's peers.
    ///
    /// A digit that breaks a rule prunes nothing, so a slip of the finger cannot wipe good notes.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.board[cell] = Some(digit);
        if !self.board.conflicts_at(cell) {
            for peer in cell.peers() {
                self.notes[peer].remove(digit);
            }
        }
    }

    /// The digits that the rules still allow in each empty cell. As with notes, a digit that
    /// breaks a rule excludes nothing, unless it is one of the `clues`.
    pub fn candidates(&self, clues: &Grid) -> Notes {
        let slips = self.board.conflicts() - clues.filled();
        let mut sound = self.board;
        slips.iter().for_each(|cell| sound[cell] = None);
        let mut candidates = sound.candidates();
        slips
            .iter()
            .for_each(|cell| candidates[cell] = DigitSet::EMPTY);
        candidates
    }

    pub fn wrong_cells(&self, solution: &Grid) -> CellSet {
        let wrong = |&(cell, digit): &(Cell, Digit)| solution[cell] != Some(digit);
        self.board
            .digits()
            .filter(wrong)
            .map(|(cell, _)| cell)
            .collect()
    }

    pub fn first_difference(&self, other: &Self) -> Option<Cell> {
        let digit = Cell::all().find(|&cell| self.board[cell] != other.board[cell]);
        digit.or_else(|| Cell::all().find(|&cell| self.notes[cell] != other.notes[cell]))
    }
}
