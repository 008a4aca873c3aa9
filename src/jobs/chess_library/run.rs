//! Hands each job to the imported collections.

use std::{
    cell::Cell,
    io::{self, Read},
    rc::Rc,
};

use super::{
    Annotate, CountTags, Delete, Draw, Export, ExportWhole, Find, Import, List, ListImports,
    Preview, Rename, Summarise, Sweep,
    storage::{Place, WorkerStorage, sweep},
};
use crate::{
    chess::library::{
        ImportFailure, LibraryError, best_draw, export,
        import::Importer,
        imported::{Imported, stored::HEADS},
        query::Imports,
        report::{ImportError, Options, Tally},
    },
    common::{
        database::{Database, DatabaseError},
        time::Timestamp,
    },
    jobs::{Context, FileReader, Progress, Run},
    store::{database::IndexedDb, lock},
};

type Library<'a> = Imported<WorkerStorage<'a>>;

fn library(context: &Context, place: Place) -> Library<'_> {
    WorkerStorage::new(context, place).library()
}

async fn library_of<'a>(context: &'a Context, collection: &str) -> Library<'a> {
    library(context, Place::of(collection).await)
}

impl Run for ListImports {
    async fn run(self, context: &Context) -> Result<Imports, LibraryError> {
        let mut summaries = library(context, Place::Memory).summaries().await?;
        let (mut stored, failure) = match library(context, Place::Disk).summaries().await {
            Ok(stored) => (stored, None),
            Err(failure) => (Vec::new(), Some(failure)),
        };
        stored.retain(|stored| summaries.iter().all(|held| held.id != stored.id));
        summaries.append(&mut stored);
        Ok(Imports { summaries, failure })
    }
}

impl Run for Summarise {
    async fn run(self, context: &Context) -> Result<Self::Reply, LibraryError> {
        let library = library_of(context, &self.0).await;
        match library.collection(&self.0).await? {
            Some(collection) => collection.summary_with_tags().await.map(Some),
            None => Ok(None),
        }
    }
}

impl Run for Find {
    async fn run(self, context: &Context) -> Result<Self::Reply, LibraryError> {
        let library = library_of(context, &self.collection).await;
        match library.collection(&self.collection).await? {
            Some(collection) => collection.find(&self.pick, &self.filter).await,
            None => Ok(None),
        }
    }
}

impl Run for Draw {
    async fn run(self, context: &Context) -> Result<Self::Reply, LibraryError> {
        let stored = library(context, Place::Disk).draw(&self.0).await;
        let held = library(context, Place::Memory).draw(&self.0).await;
        best_draw(stored, held)
    }
}

impl Run for CountTags {
    async fn run(self, context: &Context) -> Result<Vec<u32>, LibraryError> {
        let stored = library(context, Place::Disk).count_tags(&self.0).await?;
        let held = library(context, Place::Memory).count_tags(&self.0).await?;
        Ok(stored.iter().zip(held).map(|(a, b)| a + b).collect())
    }
}

impl Run for List {
    async fn run(self, context: &Context) -> Result<Self::Reply, LibraryError> {
        let library = library_of(context, &self.collection).await;
        let collection = library.collection(&self.collection).await?;
        let collection = collection.ok_or(LibraryError::Gone)?;
        collection.list(&self.filter, &self.window).await
    }
}

impl Run for Export {
    async fn run(self, context: &Context) -> Result<Self::Reply, LibraryError> {
        let library = library_of(context, &self.collection).await;
        let collection = library.collection(&self.collection).await?;
        let collection = collection.ok_or(LibraryError::Gone)?;
        collection.export(self.format, self.piece).await
    }
}

impl Run for ExportWhole {
    async fn run(self, _: &Context) -> Result<String, LibraryError> {
        Ok(export::write(self.1, &self.0))
    }
}

impl Run for Rename {
    async fn run(self, context: &Context) -> Result<(), LibraryError> {
        let library = library_of(context, &self.collection).await;
        library.rename(&self.collection, &self.title).await
    }
}

impl Run for Delete {
    async fn run(self, context: &Context) -> Result<(), LibraryError> {
        library_of(context, &self.0).await.delete(&self.0).await
    }
}

impl Run for Annotate {
    async fn run(self, context: &Context) -> Result<bool, LibraryError> {
        for place in [Place::Memory, Place::Disk] {
            let mut storage = WorkerStorage::new(context, place);
            storage.in_background = true;
            if storage.library().annotate_some().await? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Run for Sweep {
    async fn run(self, context: &Context) -> Result<bool, LibraryError> {
        sweep(context, self.0).await
    }
}

impl Run for Preview {
    async fn run(self, context: &Context) -> Result<Self::Reply, ImportFailure> {
        let storage = WorkerStorage::new(context, Place::Memory);
        let (importer, on_tally) = open(context, &storage, &self.file_name, self.options)?;
        storage.library().preview(importer, &on_tally).await
    }
}

impl Run for Import {
    async fn run(mut self, context: &Context) -> Result<Self::Reply, ImportFailure> {
        // An earlier attempt may be holding the room that this one needs.
        let _ = sweep(context, self.import.time().unwrap_or(Timestamp(0))).await;
        let _lock = lock::share().await?;
        let place = match IndexedDb.keys(HEADS).await {
            Err(DatabaseError::Unavailable) => {
                self.taken_ids.append(&mut self.progress_keys);
                Place::Memory
            }
            _ => Place::Disk,
        };
        let storage = WorkerStorage::new(context, place);
        let (importer, on_tally) = open(context, &storage, &self.file_name, self.options)?;
        let library = storage.library();
        (library.import(importer, &self.import, &self.taken_ids, &on_tally)).await
    }
}

/// The job's file, and a callback that has `storage` report how far the reading has come.
fn open(
    context: &Context,
    storage: &WorkerStorage,
    file_name: &str,
    options: Options,
) -> Result<(Importer<'static>, impl Fn(Tally) + use<>), ImportError> {
    let file = context.file().or(Err(ImportError::Unreadable))?;
    let (total, progress) = (file.size(), storage.progress.clone());
    let bytes_read = Rc::new(Cell::new(0));
    let importer = Importer::open(Counted(file, bytes_read.clone()), file_name, options)?;
    let on_tally = move |tally: Tally| {
        progress.set(Progress {
            done: bytes_read.get(),
            total,
            found: tally.imported.into(),
        });
    };
    Ok((importer, on_tally))
}

/// Counts the bytes that are read from a file.
struct Counted(FileReader, Rc<Cell<u64>>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer)?;
        self.1.update(|total| total + read as u64);
        Ok(read)
    }
}
