//! Old records in IndexedDB, one entry each. A record leaves one place only once it is in the next.

use crate::{
    app::saves::Saves,
    common::document::Document,
    sudoku::play::{Archive, History, Record},
};

pub const PREFIX: &str = "sudoku/";

/// The key and the text of each record's entry, which is a history of one.
pub fn entries(records: &History) -> impl Iterator<Item = (String, String)> {
    records.at(None).map(|record| {
        let alone = History::from(vec![record.clone()]);
        (format!("{PREFIX}{}", record.id), alone.encode())
    })
}

/// Whether an entry is the one record that its key names.
pub fn is_sound(key: &str, text: &str) -> bool {
    History::decode(text).is_ok_and(|it| {
        it.damage.is_none()
            && matches!(it.value.records(), [record] if key.strip_prefix(PREFIX) == Some(&record.id))
    })
}

/// Queues the records past the limit, so that the history never waits for the database.
pub(super) fn add_records(saves: &mut Saves, records: Vec<Record>) {
    saves.sync(History::KEY);
    let mut history = (*saves.get_or_default::<History>(History::KEY)).clone();
    history.add(records);
    let overflow = history.older_than_newest(History::LIMIT);
    if !overflow.is_empty() {
        (saves.edit_or_default::<Archive>(Archive::KEY)).queue(&overflow);
        // With no room for the queue, they stay where they are.
        if saves.is_stored(Archive::KEY) {
            history.remove(&overflow.ids());
        }
    }
    saves.set(History::KEY, history);
}
