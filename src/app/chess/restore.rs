//! Merging the chess part of a backup.

use std::collections::BTreeMap;

use crate::{
    app::{backup::Arrival, saves::Saves},
    chess::{
        play::{Preferences, Progress},
        trainer::{Trainer, Unfinished},
    },
};

pub struct Merged {
    pub arrivals: Vec<Arrival>,
    /// To add to the database.
    pub entries: Vec<(String, String)>,
}

/// `collections` takes each collection's id in the backup to its id on this device. `held` and
/// `incoming` are the texts of the trainer's archive, here and in the backup.
pub fn merge(
    saves: &mut Saves,
    backup: &mut Saves,
    collections: &BTreeMap<String, String>,
    _held: &[String],
    _incoming: &[String],
) -> Merged {
    for (id, _) in collections.iter().filter(|(from, to)| from == to) {
        saves.restore::<Progress>(id, backup);
    }
    saves.restore::<Preferences>(Preferences::KEY, backup);
    saves.restore::<Trainer>(Trainer::KEY, backup);
    saves.restore::<Unfinished>(Unfinished::KEY, backup);
    Merged {
        arrivals: Vec::new(),
        entries: Vec::new(),
    }
}
