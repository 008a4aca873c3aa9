//! What the library needs of the player's progress, which is saved under a collection's bare id.

use crate::{
    app::{flow::Context, saves::Saves},
    chess::{
        library::query::Summary,
        play::{Preferences, Progress},
    },
    common::document::Document,
};

/// Only looks, so that listing a library does not hold every collection's progress open.
fn read(saves: &mut Saves, key: &str) -> Option<Progress> {
    let text = saves
        .text(key)
        .filter(|it| it.contains("\"collectionId\""))?;
    Some(Progress::decode(&text).ok()?.value)
}

pub fn solved_count(saves: &mut Saves, collection: &Summary) -> u32 {
    let solved = read(saves, &collection.id)
        .map(|it| it.solved)
        .unwrap_or_default();
    let dropped = (collection.dropped_ids.iter()).filter(|id| solved.contains(*id));
    (solved.len().saturating_sub(dropped.count()) as u32).min(collection.count)
}

/// Whether a key of `localStorage` holds the progress of a collection of that name.
pub fn holds_progress(saves: &mut Saves, key: &str) -> bool {
    read(saves, key).is_some_and(|progress| progress.collection_id == key)
}

pub fn forget(cx: &mut Context, id: &str) {
    cx.saves.remove(id);
    if let Some(preferences) = cx.saves.edit::<Preferences>(Preferences::KEY) {
        preferences.last_played.take_if(|last| last.route == id);
    }
}
