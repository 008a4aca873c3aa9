//! One step of the undo history.

use std::sync::{Arc, OnceLock};

use serde_json::value::RawValue;

use super::{Combination, sheet::Sheet};
use crate::{
    common::{document::Extra, time::Timestamp},
    sudoku::{Cell, Digit, DigitSet},
};

pub const UNDO_LIMIT: usize = 50;

/// A change to one cell, as the documented save names it. It knows only the classic rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    SetValue(Digit),
    ClearValue,
    SetCandidates(DigitSet),
    ClearCandidates,
}

impl Edit {
    pub fn applied(self, cell: Cell, mut sheet: Sheet) -> Sheet {
        match self {
            Self::SetValue(digit) => {
                sheet.board[cell] = Some(digit);
                if !sheet.board.conflicts_at(cell) {
                    (cell.peers().iter()).for_each(|peer| sheet.notes[peer].remove(digit));
                }
            }
            Self::ClearValue => sheet.board[cell] = None,
            Self::SetCandidates(notes) => sheet.notes[cell] = notes,
            Self::ClearCandidates => sheet.notes[cell] = DigitSet::EMPTY,
        }
        sheet
    }
}

#[derive(Debug)]
pub struct Step {
    pub cell: Cell,
    pub edit: Edit,
    pub at: Timestamp,
    pub before: Sheet,
    pub after: Sheet,
    /// The cage combinations that it strikes out or brings back.
    pub toggled: Vec<Combination>,
    pub extra: Extra,
    /// A step never changes, so it is encoded once however often the game is saved.
    pub json: OnceLock<Arc<RawValue>>,
}

impl Step {
    /// The step from `before` to `after`, named for what becomes of `cell`.
    pub fn new(
        cell: Cell,
        before: Sheet,
        after: Sheet,
        toggled: Vec<Combination>,
        at: Timestamp,
    ) -> Self {
        let edit = match after.board[cell] {
            digit if digit != before.board[cell] => digit.map_or(Edit::ClearValue, Edit::SetValue),
            _ if after.notes[cell].is_empty() => Edit::ClearCandidates,
            _ => Edit::SetCandidates(after.notes[cell]),
        };
        Self {
            cell,
            edit,
            at,
            before,
            after,
            toggled,
            extra: Extra::new(),
            json: OnceLock::new(),
        }
    }

    /// Whether `edit` alone gives the digits and notes that the step ends with.
    pub fn is_plain(&self) -> bool {
        let edited = self.edit.applied(self.cell, self.before);
        (edited.board, edited.notes) == (self.after.board, self.after.notes)
    }
}
