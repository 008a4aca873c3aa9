//! Every collection, bundled or imported, behind one set of questions.
//!
//! A collection is read in chunks of 500 puzzles. Each chunk has a small list of rows that says
//! enough to filter and to list, so only the puzzle that is asked for is ever parsed.

mod annotate;
mod browse;
mod bundled;
mod cache;
mod draw;
mod keep;
mod rows;
pub mod stored;
mod volume;

use std::{cell::RefCell, rc::Rc};

pub use self::{cache::Cache, keep::Arrival};
use super::report::ImportError;

/// What the shelf needs of its surroundings: in the app, IndexedDB and the network.
#[allow(
    async_fn_in_trait,
    reason = "a worker has one thread, so nothing needs `Send`"
)]
pub trait Storage {
    async fn get(&self, key: &str) -> Result<Option<String>, ShelfError>;

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, ShelfError>;

    /// Makes all of the changes or none. `None` removes a key.
    async fn write(&self, changes: Vec<(String, Option<String>)>) -> Result<(), ShelfError>;

    /// A file that ships with the app.
    async fn fetch(&self, path: &str) -> Result<String, ShelfError>;

    /// Lets other work run, and fails if this work has been cancelled.
    async fn pause(&self) -> Result<(), ShelfError>;
}

impl From<ImportError> for ShelfError {
    fn from(error: ImportError) -> Self {
        Self::Import(error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShelfError {
    #[error("{0:?}")]
    Import(ImportError),
    #[error("{0}")]
    Storage(String),
    #[error("part of this collection is damaged; import its file again to repair it")]
    Damaged,
    #[error("this collection was saved by a newer version of Triptych; update the app to open it")]
    Newer,
    #[error("this collection is no longer in your library")]
    Gone,
    #[error("it was cancelled")]
    Cancelled,
}

pub struct Shelf<S> {
    storage: S,
    cache: Rc<RefCell<Cache>>,
}

impl<S: Storage> Shelf<S> {
    pub fn new(storage: S, cache: Rc<RefCell<Cache>>) -> Self {
        Self { storage, cache }
    }
}
