//! Why the library could not answer. What is simply not there is `Ok(None)`, and never one of these.

use serde::{Deserialize, Serialize};

use super::report::ImportError;
use crate::common::database::DatabaseError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LibraryError {
    /// A file of the site could not be fetched.
    Download,
    Database(DatabaseError),
    Damaged,
    /// A later release stored the collection.
    Newer,
    /// The collection to list, export or rename has been deleted.
    Gone,
    Cancelled,
    /// The worker died or hung.
    Stopped,
}

impl From<DatabaseError> for LibraryError {
    fn from(error: DatabaseError) -> Self {
        Self::Database(error)
    }
}

/// Why an import stored nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportFailure {
    File(ImportError),
    Library(LibraryError),
}

impl From<ImportError> for ImportFailure {
    fn from(error: ImportError) -> Self {
        Self::File(error)
    }
}

impl From<LibraryError> for ImportFailure {
    fn from(error: LibraryError) -> Self {
        Self::Library(error)
    }
}

impl From<DatabaseError> for ImportFailure {
    fn from(error: DatabaseError) -> Self {
        Self::Library(error.into())
    }
}
