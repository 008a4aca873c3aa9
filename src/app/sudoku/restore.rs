//! Merging a backup's Sudoku saves with this device's.

use crate::{
    app::{
        backup::{Arrival, Item},
        saves::Saves,
    },
    sudoku::play::{Archive, History, Preferences, SchemaVersion, Session},
};

pub fn merge(here: &mut Saves, backup: &mut Saves) -> Vec<Arrival> {
    let records = |saves: &mut Saves| {
        saves
            .get_or_default::<History>(History::KEY)
            .records()
            .len()
    };
    let before = records(here);
    here.restore::<SchemaVersion>(SchemaVersion::KEY, backup);
    here.restore::<Preferences>(Preferences::KEY, backup);
    here.restore::<Archive>(Archive::KEY, backup);
    here.restore::<History>(History::KEY, backup);
    here.restore::<Session>(Session::KEY, backup);
    Vec::from_iter(Arrival::between(Item::SudokuRecords, before, records(here)))
}
