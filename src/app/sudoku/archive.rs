//! Old records in IndexedDB, one entry each.

use crate::{common::document::Document, sudoku::play::History};

pub const PREFIX: &str = "sudoku/";

/// Whether an entry is the one record that its key names.
pub fn is_sound(key: &str, text: &str) -> bool {
    History::decode(text).is_ok_and(|it| {
        it.damage.is_none()
            && matches!(it.value.records(), [record] if key.strip_prefix(PREFIX) == Some(&record.id))
    })
}
