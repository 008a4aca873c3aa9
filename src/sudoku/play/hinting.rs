//! What a game gives to a hint, and what it takes from one.

use super::{Session, sheet::Sheet};
use crate::sudoku::{
    Candidate,
    hint::{Change, Position},
};

impl Session {
    /// The board that a hint starts from. Notes that the player cannot see are no part of it.
    pub fn position(&self, with_notes: bool) -> Position {
        Position {
            digits: self.sheet.board,
            notes: if with_notes && !self.show_auto {
                self.sheet.notes
            } else {
                Default::default()
            },
            ruled_out: self.ruled_out,
            ..Position::start(self.puzzle)
        }
    }

    pub(super) fn remember_hint(&mut self, changes: &[Change]) {
        self.used_hints = true;
        for change in changes {
            if let Change::RuleOut(Candidate { cell, digit }) = *change {
                self.ruled_out[cell].insert(digit);
            }
        }
    }

    pub(super) fn follow_hint(&mut self, changes: &[Change]) -> Sheet {
        self.remember_hint(changes);
        let (mut sheet, filled) = (self.sheet, self.candidates());
        for change in changes {
            match *change {
                Change::Place(Candidate { cell, digit }) if !self.is_clue(cell) => {
                    self.put(&mut sheet, cell, Some(digit))
                }
                Change::Erase(Candidate { cell, .. }) => self.put(&mut sheet, cell, None),
                Change::RuleOut(Candidate { cell, digit }) => {
                    sheet.notes[cell].remove(digit);
                    // Without its other candidates, a cell would show nothing for the hint.
                    if sheet.notes[cell].is_empty() && !self.show_auto {
                        sheet.notes[cell] = filled[cell];
                    }
                }
                Change::Place(_) => {}
            }
        }
        sheet
    }
}
