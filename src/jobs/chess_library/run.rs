//! Hands each job to the shelf.

use std::{
    cell::Cell,
    io::{self, Read},
};

use super::{Change, Export, Fetch, Import, List, Summarise, Tend, storage::WorkerStorage};
use crate::{
    chess::library::{
        import::Importer,
        report::Tally,
        shelf::{Arrival, Shelf, ShelfError},
    },
    jobs::{Context, FileReader, Progress, Registry, Run},
};

pub fn register(registry: &mut Registry) {
    registry.add::<Summarise>();
    registry.add::<Fetch>();
    registry.add::<List>();
    registry.add::<Import>();
    registry.add::<Export>();
    registry.add::<Change>();
    registry.add::<Tend>();
}

fn shelf(context: &Context) -> Shelf<WorkerStorage<'_>> {
    WorkerStorage::new(context).shelf()
}

/// Lets a job pass the error on with `?`, as a sentence.
impl From<ShelfError> for String {
    fn from(error: ShelfError) -> Self {
        match error {
            ShelfError::Storage(sentence) => sentence,
            ShelfError::Import(cause) => {
                format!("Nothing was imported: {cause:?}. Your library is as it was.")
            }
            cause => format!("That did not work: {cause}."),
        }
    }
}

impl Run for Summarise {
    async fn run(self, context: &Context) -> Result<Self::Reply, String> {
        Ok(match self.0 {
            Some(id) => Vec::from_iter(shelf(context).collection(&id).await?),
            None => shelf(context).collections().await?,
        })
    }
}

impl Run for Fetch {
    async fn run(self, context: &Context) -> Result<Self::Reply, String> {
        Ok(match self {
            Self::From {
                collection,
                pick,
                filter,
            } => shelf(context).find(&collection, &pick, &filter).await?,
            Self::Draw(draw) => shelf(context).draw(&draw).await?,
        })
    }
}

impl Run for List {
    async fn run(self, context: &Context) -> Result<Self::Reply, String> {
        Ok(shelf(context)
            .list(&self.collection, &self.filter, &self.window)
            .await?)
    }
}

impl Run for Export {
    async fn run(self, context: &Context) -> Result<Self::Reply, String> {
        Ok(shelf(context)
            .export(&self.collection, self.format, self.piece)
            .await?)
    }
}

impl Run for Change {
    async fn run(self, context: &Context) -> Result<(), String> {
        match self {
            Self::Rename { collection, title } => {
                shelf(context).rename(&collection, &title).await?
            }
            Self::Delete { collection } => shelf(context).delete(&collection).await?,
        }
        Ok(())
    }
}

impl Run for Tend {
    async fn run(self, context: &Context) -> Result<bool, String> {
        let storage = WorkerStorage {
            in_background: true,
            ..WorkerStorage::new(context)
        };
        let shelf = storage.shelf();
        let more = shelf.annotate_some().await?;
        if !more {
            shelf.sweep(self.0).await?;
        }
        Ok(more)
    }
}

impl Run for Import {
    async fn run(self, context: &Context) -> Result<Self::Reply, String> {
        let (file, bytes_read) = (context.file()?, Cell::new(0));
        let total = file.size();
        let storage = WorkerStorage::new(context);
        let progress = storage.progress.clone();
        let on_tally = |tally: Tally| {
            progress.set(Progress {
                done: bytes_read.get(),
                total,
                found: tally.imported.into(),
            });
        };
        let input = Counted(file, &bytes_read);
        let importer =
            Importer::open(input, &self.file_name, self.options).map_err(ShelfError::from)?;
        let arrival = Arrival {
            time: self.time,
            nonce: self.nonce,
            foreign_keys: self.foreign_keys,
        };
        Ok(storage
            .shelf()
            .import(importer, &arrival, &on_tally)
            .await?)
    }
}

/// Counts the bytes that are read from a file.
struct Counted<'a>(FileReader, &'a Cell<u64>);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer)?;
        self.1.update(|total| total + read as u64);
        Ok(read)
    }
}
