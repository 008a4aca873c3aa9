//! What a game gives to a hint, and what it takes from one.

use super::{Session, sheet::Sheet};
use crate::sudoku::{
    Candidate, Notes,
    hint::{Change, Position},
};

impl Session {
    /// The board that a hint starts from. Marks that the player cannot see are no part of it.
    pub fn position(&self, with_notes: bool) -> Position {
        let mut position = Position {
            digits: self.sheet.board,
            ruled_out: self.ruled_out,
            rules: self.rules().clone(),
            ..Position::start(self.puzzle)
        };
        if with_notes {
            position.corners = Notes::from_fn(|cell| self.sheet.markings[cell].corners);
            match self.show_auto {
                true => position.struck = self.struck(),
                false => position.notes = self.sheet.notes,
            }
            // A variant's auto candidates already leave out what each rule forbids by itself.
            if self.show_auto && self.variant.is_some() {
                position.notes = self.candidates();
            }
        }
        position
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
                    sheet.markings[cell].corners.remove(digit);
                    sheet.markings[cell].tints.set(digit, None);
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
