//! Clues that are typed in. Each digit or blank moves on, so that a grid can be typed straight through.

use crate::sudoku::{Cell, Digit, Grid, play::neighbour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typing {
    pub clues: Grid,
    pub cursor: Cell,
}

#[derive(Clone, Copy)]
pub enum Key {
    /// A digit, or a blank.
    Put(Option<Digit>),
    Backspace,
    Move {
        rows: i8,
        columns: i8,
    },
    Select(Cell),
    Clear,
}

impl Default for Typing {
    fn default() -> Self {
        Self {
            clues: Grid::EMPTY,
            cursor: Cell::FIRST,
        }
    }
}

impl Typing {
    pub(super) fn press(&mut self, key: Key) {
        let cursor = self.cursor;
        match key {
            Key::Put(digit) => {
                self.clues[cursor] = digit;
                self.cursor = Cell::new(cursor.index() + 1).unwrap_or(cursor);
            }
            Key::Backspace => {
                self.cursor = Cell::new(cursor.index().saturating_sub(1)).unwrap_or(cursor);
                self.clues[self.cursor] = None;
            }
            Key::Move { rows, columns } => self.cursor = neighbour(cursor, rows, columns),
            Key::Select(cell) => self.cursor = cell,
            Key::Clear => *self = Self::default(),
        }
    }
}
