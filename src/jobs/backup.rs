//! The jobs of a backup, a restore and a reset. The page holds the lock across them.

use serde::{Deserialize, Serialize};

use super::{Job, Lane};
use crate::app::backup::{self, BackupError, Contents, Holdings, Plan, Staged, download::Place};

macro_rules! job {
    ($job:ident, $name:literal, $reply:ty) => {
        impl Job for $job {
            const NAME: &'static str = $name;
            const LANE: Lane = Lane::Data;
            type Reply = $reply;
            type Error = BackupError;
        }
    };
}

#[derive(Serialize, Deserialize)]
pub struct Survey;
job!(Survey, "backup/survey", Holdings);

/// The entries after this key, a piece at a time, so that the worker never holds them all.
#[derive(Serialize, Deserialize)]
pub struct Export(pub Place, pub String);
job!(Export, "backup/export", (String, Option<String>));

#[derive(Serialize, Deserialize)]
pub struct Inspect;
job!(Inspect, "backup/inspect", Contents);

#[derive(Serialize, Deserialize)]
pub struct Stage(pub Plan);
job!(Stage, "backup/stage", Staged);

#[derive(Serialize, Deserialize)]
pub struct Commit(pub backup::Commit);
job!(Commit, "backup/commit", ());

#[derive(Serialize, Deserialize)]
pub struct Discard(pub Vec<String>);
job!(Discard, "backup/discard", ());

#[derive(Serialize, Deserialize)]
pub struct Read(pub String);
job!(Read, "backup/read", Option<String>);

#[cfg(feature = "worker")]
pub(super) use worker::register;

#[cfg(feature = "worker")]
mod worker {
    use std::cell::Cell;

    use super::{Commit, Discard, Export, Inspect, Read, Stage, Survey};
    use crate::{
        app::{
            backup::{BackupError, database, download::Place},
            failure::Cancelled,
        },
        common::database::{Database, Write},
        jobs::{Context, FileReader, Progress, Registry, Run},
        store::database::{IndexedDb, temporary},
    };

    pub fn register(registry: &mut Registry) {
        registry.add::<Survey>();
        registry.add::<Export>();
        registry.add::<Commit>();
        registry.add::<Discard>();
        registry.add::<Read>();
    }

    type Paused = Result<(), Cancelled>;

    /// The job's file, and a pause that reports how far the reading has come.
    fn open(context: &Context) -> Result<(FileReader, impl AsyncFn(usize) -> Paused), BackupError> {
        let file = context.file().or(Err(BackupError::Unreadable))?;
        let (total, done) = (file.size(), Cell::new(0));
        Ok((file, async move |bytes: usize| {
            done.update(|done| done + bytes as u64);
            context.report(Progress {
                done: done.get(),
                total,
                found: 0,
            });
            context.checkpoint().await
        }))
    }

    impl Run for Survey {
        async fn run(self, _: &Context) -> Result<Self::Reply, BackupError> {
            let mut holdings = database::holdings(&IndexedDb).await?;
            let in_memory = database::holdings(&temporary()).await?;
            holdings.collection_ids.extend(in_memory.collection_ids);
            Ok(holdings)
        }
    }

    impl Run for Export {
        async fn run(self, _: &Context) -> Result<Self::Reply, BackupError> {
            Ok(match self.0 {
                Place::Disk => database::export(&IndexedDb, &self.1).await?,
                Place::Memory => database::export(&temporary(), &self.1).await?,
            })
        }
    }

    impl Run for Inspect {
        async fn run(self, context: &Context) -> Result<Self::Reply, BackupError> {
            let (file, pause) = open(context)?;
            database::inspect(file, pause).await
        }
    }

    impl Run for Stage {
        async fn run(mut self, context: &Context) -> Result<Self::Reply, BackupError> {
            let (file, pause) = open(context)?;
            let in_memory = database::holdings(&temporary()).await?;
            self.0.taken_ids.extend(in_memory.collection_ids);
            database::stage(&IndexedDb, file, self.0, pause).await
        }
    }

    impl Run for Commit {
        async fn run(self, _: &Context) -> Result<(), BackupError> {
            let is_removal = |change: &&Write| !matches!(change, Write::Put(..));
            let removals = self.0.batch.iter().filter(is_removal).cloned().collect();
            database::commit(&IndexedDb, self.0).await?;
            Ok(temporary().write(removals).await?)
        }
    }

    impl Run for Discard {
        async fn run(self, _: &Context) -> Result<(), BackupError> {
            Ok(database::discard(&IndexedDb, &self.0).await?)
        }
    }

    impl Run for Read {
        async fn run(self, _: &Context) -> Result<Self::Reply, BackupError> {
            Ok(IndexedDb.get(&self.0).await?)
        }
    }
}
