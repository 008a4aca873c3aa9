//! Keeps the Sudoku records that have left the history in IndexedDB.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::{
    common::database::DatabaseError,
    sudoku::{Level, play::Totals},
};

/// Stores records, given as the JSON of a history.
#[derive(Serialize, Deserialize)]
pub struct ArchiveRecords(pub String);

impl Job for ArchiveRecords {
    const NAME: &'static str = "sudoku/archive";
    const LANE: Lane = Lane::Data;
    type Reply = ();
    type Error = DatabaseError;
}

/// Sums the archived games at each of `levels`, where `None` is every level.
#[derive(Serialize, Deserialize)]
pub struct SumArchived {
    pub levels: Vec<Option<Level>>,
    /// The ids in the history. A restored backup can leave a record in both places.
    pub except: Vec<String>,
}

impl Job for SumArchived {
    const NAME: &'static str = "sudoku/sum-archived";
    const LANE: Lane = Lane::Data;
    type Reply = Vec<Totals>;
    type Error = DatabaseError;
}

#[cfg(feature = "worker")]
pub(super) use work::register;

#[cfg(feature = "worker")]
mod work {
    use super::*;
    use crate::{
        app::sudoku::archive,
        common::{
            database::{Database, Write},
            document::Document,
        },
        jobs::{Context, Registry, Run},
        store::database::IndexedDb,
        sudoku::play::History,
    };

    pub fn register(registry: &mut Registry) {
        registry.add::<ArchiveRecords>();
        registry.add::<SumArchived>();
    }

    impl Run for ArchiveRecords {
        async fn run(self, _: &Context) -> Result<(), DatabaseError> {
            let records = History::decode(&self.0)
                .or(Err(DatabaseError::Failed))?
                .value;
            let writes = archive::entries(&records).map(|(key, text)| Write::Put(key, text));
            IndexedDb.write(writes.collect()).await
        }
    }

    impl Run for SumArchived {
        async fn run(self, _: &Context) -> Result<Vec<Totals>, DatabaseError> {
            let entries = IndexedDb.entries(archive::PREFIX).await?;
            let readable = entries
                .iter()
                .filter_map(|(_, text)| History::decode(text).ok());
            let records: Vec<_> = readable
                .flat_map(|it| it.value.records().to_vec())
                .collect();
            let mut archived = History::from(records);
            archived.remove(&self.except);
            let sum = |level| archived.at(level).fold(Totals::default(), Totals::with);
            Ok(self.levels.into_iter().map(sum).collect())
        }
    }
}
