//! One step of the undo history.

use std::sync::{Arc, OnceLock};

use serde_json::value::RawValue;

use super::sheet::Sheet;
use crate::{
    common::{document::Extra, time::Timestamp},
    sudoku::{Cell, Digit, DigitSet},
};

pub const UNDO_LIMIT: usize = 50;

/// A change to one cell.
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
            Self::SetValue(digit) => sheet.place(cell, digit),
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
    /// Present when `edit` alone does not describe the step.
    pub after: Option<Sheet>,
    pub extra: Extra,
    /// A step never changes, so it is encoded once however often the game is saved.
    pub json: OnceLock<Arc<RawValue>>,
}

impl Step {
    /// The step from `before` to `after`, named for its first change, or none if they are equal.
    pub fn between(before: Sheet, after: Sheet, at: Timestamp) -> Option<Self> {
        let cell = before.first_difference(&after)?;
        let edit = match after.board[cell] {
            digit if digit != before.board[cell] => digit.map_or(Edit::ClearValue, Edit::SetValue),
            _ if after.notes[cell].is_empty() => Edit::ClearCandidates,
            _ => Edit::SetCandidates(after.notes[cell]),
        };
        Some(Self {
            cell,
            edit,
            at,
            before,
            after: (edit.applied(cell, before) != after).then_some(after),
            extra: Extra::new(),
            json: OnceLock::new(),
        })
    }

    pub fn outcome(&self) -> Sheet {
        self.after
            .unwrap_or_else(|| self.edit.applied(self.cell, self.before))
    }
}
