//! Keeps the Sudoku records that have left the history in IndexedDB, one entry each.

use serde::{Deserialize, Serialize};

#[cfg(feature = "worker")]
use super::{Context, Registry, Run};
use super::{Job, Lane};
use crate::sudoku::{Level, play::Totals};
#[cfg(feature = "worker")]
use crate::{
    common::{
        database::{Database, Write},
        document::Document,
    },
    store::database::IndexedDb,
    sudoku::play::History,
};

#[cfg(feature = "worker")]
pub const PREFIX: &str = "sudoku/";

/// Checks an entry from a backup: it has to be the one record that its key names.
#[cfg(feature = "worker")]
pub fn validate(key: &str, value: &str) -> Result<(), String> {
    let decoded = History::decode(value).map_err(|error| error.to_string())?;
    match (decoded.damage, decoded.value.records()) {
        (Some(damage), _) => Err(damage),
        (None, [record]) if key.strip_prefix(PREFIX) == Some(&record.id) => Ok(()),
        _ => Err("it is not the Sudoku record that its key names".into()),
    }
}

/// Stores records, given as the JSON of a history. The reply says whether they reached the disk.
#[derive(Serialize, Deserialize)]
pub struct ArchiveRecords(pub String);

impl Job for ArchiveRecords {
    const NAME: &'static str = "sudoku/archive";
    const LANE: Lane = Lane::Data;
    type Reply = bool;
    type Error = String;
}

#[cfg(feature = "worker")]
impl Run for ArchiveRecords {
    async fn run(self, _: &Context) -> Result<bool, String> {
        let history = History::decode(&self.0)
            .map_err(|error| error.to_string())?
            .value;
        let entries = history.into_records().into_iter().map(|record| {
            let key = format!("{PREFIX}{}", record.id);
            let mut alone = History::default();
            alone.add(vec![record]);
            Write::Put(key, alone.encode())
        });
        IndexedDb.write(entries.collect()).await?;
        Ok(true)
    }
}

/// Sums the archived games at `level`, or at every level.
#[derive(Serialize, Deserialize)]
pub struct SumArchived {
    pub level: Option<Level>,
    /// The ids in the history. A restored backup can leave a record in both places.
    pub except: Vec<String>,
}

impl Job for SumArchived {
    const NAME: &'static str = "sudoku/sum-archived";
    const LANE: Lane = Lane::Data;
    type Reply = Totals;
    type Error = String;
}

#[cfg(feature = "worker")]
impl Run for SumArchived {
    async fn run(self, _: &Context) -> Result<Totals, String> {
        let entries = IndexedDb.entries(PREFIX).await?;
        let mut records = Vec::new();
        for (_, text) in entries {
            if let Ok(entry) = History::decode(&text) {
                records.extend(entry.value.into_records());
            }
        }
        let mut archived = History::default();
        archived.add(records);
        archived.remove(&self.except);
        Ok(archived
            .at(self.level)
            .fold(Totals::default(), Totals::with))
    }
}

#[cfg(feature = "worker")]
pub(super) fn register(registry: &mut Registry) {
    registry.add::<ArchiveRecords>();
    registry.add::<SumArchived>();
}
