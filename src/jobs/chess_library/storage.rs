//! The worker's database and network, as the shelf wants them.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_timers::future::TimeoutFuture;

use crate::{
    chess::library::shelf::{Cache, Shelf, ShelfError, Storage},
    common::database::{Database, Write},
    jobs::{Context, Progress, content},
    store::database::IndexedDb,
};

thread_local! {
    static CACHE: Rc<RefCell<Cache>> = Rc::default();
}

pub struct WorkerStorage<'a> {
    pub context: &'a Context,
    /// Sent at each pause, which also shows the page that a long search has not hung.
    pub progress: Rc<Cell<Progress>>,
    /// Gives way at every pause, where other work goes on for a beat first.
    pub in_background: bool,
}

impl<'a> WorkerStorage<'a> {
    pub fn new(context: &'a Context) -> Self {
        Self {
            context,
            progress: Rc::default(),
            in_background: false,
        }
    }

    pub fn shelf(self) -> Shelf<Self> {
        Shelf::new(self, CACHE.with(Rc::clone))
    }
}

fn failed(sentence: impl Into<String>) -> ShelfError {
    ShelfError::Storage(sentence.into())
}

impl Storage for WorkerStorage<'_> {
    async fn get(&self, key: &str) -> Result<Option<String>, ShelfError> {
        IndexedDb.get(key).await.map_err(failed)
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, ShelfError> {
        IndexedDb.keys(prefix).await.map_err(failed)
    }

    async fn write(&self, changes: Vec<(String, Option<String>)>) -> Result<(), ShelfError> {
        let batch = changes.into_iter().map(|(key, text)| match text {
            Some(text) => Write::Put(key, text),
            None => Write::Delete(key),
        });
        IndexedDb.write(batch.collect()).await.map_err(failed)
    }

    async fn fetch(&self, path: &str) -> Result<String, ShelfError> {
        content::fetch_puzzles(path).await.map_err(failed)
    }

    async fn pause(&self) -> Result<(), ShelfError> {
        self.context.report(self.progress.get());
        if self.in_background {
            TimeoutFuture::new(0).await;
        }
        self.context
            .checkpoint()
            .await
            .map_err(|_| ShelfError::Cancelled)
    }
}
