//! Keeps the Sudoku records that have left the history in IndexedDB, one entry each.

use serde::{Deserialize, Serialize};

#[cfg(feature = "worker")]
use super::{Context, Registry, Run};
use super::{Job, Lane};
use crate::sudoku::{Level, play::Totals};
#[cfg(feature = "worker")]
use crate::{
    app::sudoku::archive::PREFIX,
    common::{
        database::{Database, Write},
        document::Document,
    },
    store::database::IndexedDb,
    sudoku::play::History,
};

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
