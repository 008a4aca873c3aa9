//! What the library needs of the player's progress, which is saved under a collection's bare id.

use crate::{
    app::{chess::peek_progress, saves::Saves},
    chess::library::query::Summary,
};

pub fn solved_count(saves: &mut Saves, collection: &Summary) -> u32 {
    let solved = peek_progress(saves, &collection.id)
        .map(|it| it.solved)
        .unwrap_or_default();
    let dropped = (collection.dropped_ids.iter()).filter(|id| solved.contains(*id));
    (solved.len().saturating_sub(dropped.count()) as u32).min(collection.count)
}

/// Whether a key of `localStorage` holds the progress of a collection of that name.
pub fn holds_progress(saves: &mut Saves, key: &str) -> bool {
    peek_progress(saves, key).is_some_and(|progress| progress.collection_id == key)
}
