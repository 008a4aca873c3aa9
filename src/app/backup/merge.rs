//! Merging a backup's saves into this device's, and counting what comes in.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Arrival, Contents, Holdings, Item, SaveName, Staged, Survey, Texts, catalog, download,
};
use crate::{
    app::{chess, daily::DailyLog, one_line, saves::Saves, sudoku},
    common::{
        database::Write,
        settings::{SETTINGS_KEY, Settings},
    },
    sudoku::play::History,
};

/// A backup, and where its collections have been placed in this device's database.
pub(super) struct Merge<'a> {
    pub held: &'a Holdings,
    pub backup: &'a Contents,
    pub staged: &'a Staged,
}

impl Merge<'_> {
    /// What the database must take in before [`Merge::apply`] changes the saves that are `ours`.
    pub fn writes(&self, ours: Texts) -> Vec<Write> {
        let entries = self.chess(&mut Saves::new(ours), &mut self.saves()).entries;
        let put = |(key, text)| Write::Put(key, text);
        entries.into_iter().map(put).collect()
    }

    pub fn apply(&self, here: &mut Saves) -> Vec<Arrival> {
        let backup = &mut self.saves();
        here.sync_all();
        here.restore::<Settings>(SETTINGS_KEY, backup);
        let mut arrivals = Vec::from_iter(dailies(here, backup));
        arrivals.extend(self.archived_records(here, backup));
        arrivals.extend(sudoku::restore::merge(here, backup));
        arrivals.extend(self.chess(here, backup).arrivals);
        let collections = self.staged.new_collections;
        arrivals.extend(Arrival::between(Item::ChessCollections, 0, collections));
        arrivals.extend(one_line::restore::merge(here, backup));
        self.recovery_copies(here);

        let mut sums = BTreeMap::new();
        for Arrival { item, count } in arrivals {
            *sums.entry(item).or_default() += count;
        }
        let arrival = |(item, count)| Arrival { item, count };
        sums.into_iter().map(arrival).collect()
    }

    fn saves(&self) -> Saves {
        Saves::new(self.backup.local.clone())
    }

    fn chess(&self, here: &mut Saves, backup: &mut Saves) -> chess::restore::Merged {
        let mut ids = self.staged.ids.clone();
        for key in self.backup.local.keys() {
            if catalog::document_at(key) == Some(SaveName::ChessProgress) {
                ids.entry(key.clone()).or_insert_with(|| key.clone());
            }
        }
        let incoming = &self.backup.holdings.trainer;
        chess::restore::merge(here, backup, &ids, &self.held.trainer, incoming)
    }

    /// A record can be in the history on one side, and in the database on the other.
    fn archived_records(&self, here: &mut Saves, backup: &mut Saves) -> Option<Arrival> {
        let (held, incoming) = (&self.held.record_ids, &self.backup.holdings.record_ids);
        if let Some(history) = backup.edit::<History>(History::KEY) {
            history.remove(&[held.as_slice(), incoming].concat());
        }
        let recent = here.get_or_default::<History>(History::KEY).ids();
        let known: BTreeSet<_> = held.iter().chain(&recent).collect();
        let new = incoming.iter().filter(|id| !known.contains(id)).count();
        Arrival::between(Item::SudokuRecords, 0, new)
    }

    fn recovery_copies(&self, here: &mut Saves) {
        let is_copy = |key: &String| catalog::document_at(key).is_none();
        let keys = here.keys().into_iter().filter(is_copy);
        let copy = |key: String| here.text(&key).map(|text| (key, text));
        let mut copies: Texts = keys.filter_map(copy).collect();
        for (key, text) in self.backup.local.iter().filter(|(key, _)| is_copy(key)) {
            if let Some(key) = catalog::place_for_copy(&copies, key, text) {
                here.set_text(&key, text.clone());
                copies.insert(key, text.clone());
            }
        }
    }
}

fn dailies(here: &mut Saves, backup: &mut Saves) -> Option<Arrival> {
    let solved = |saves: &mut Saves| {
        saves
            .get_or_default::<DailyLog>(DailyLog::KEY)
            .solved_count()
    };
    let before = solved(here);
    here.restore::<DailyLog>(DailyLog::KEY, backup);
    Arrival::between(Item::SolvedDailies, before, solved(here))
}

impl Contents {
    /// What it would bring to a device that has nothing.
    pub fn inventory(&self) -> Vec<Arrival> {
        let merge = Merge {
            held: &Holdings::default(),
            backup: self,
            staged: &Staged {
                new_collections: self.holdings.collection_ids.len(),
                ..Staged::default()
            },
        };
        merge.apply(&mut Saves::new(Texts::new()))
    }
}

/// What is stored on this device, and how many bytes of it are in localStorage.
pub fn inventory(saves: &mut Saves, survey: &Survey) -> (Vec<Arrival>, usize) {
    let contents = Contents {
        local: download::restorable(saves, survey),
        holdings: survey.holdings.clone().unwrap_or_default(),
        ..Contents::default()
    };
    let bytes = contents.local.values().map(String::len).sum();
    (contents.inventory(), bytes)
}
