//! Why a backup, a restore or a reset did not go through.

use serde::{Deserialize, Serialize};

use super::SaveName;
use crate::{
    app::{
        failure::{Cancelled, JobError, WorkerFailure},
        saves::Fault,
    },
    common::{database::DatabaseError, document::DecodeError},
};

/// What the worker can find wrong. Entries are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
    Unreadable,
    NotABackup,
    Newer,
    /// After so many entries.
    CutShort(usize),
    EntryTooLarge(usize),
    SavesTooLarge,
    DamagedEntry(usize),
    DamagedCollection,
    DamagedRecords,
    /// The start of a key that no release has stored.
    UnknownKey(String),
    Database(DatabaseError),
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Refused(BackupError),
    /// Whether the worker had done its job is not known.
    Stopped(WorkerFailure),
    /// One of the backup's saves cannot be read in full.
    Save(SaveName, DecodeError),
    /// Another app on this origin stores something under the id of this collection.
    IdInUse(String),
    Storage(Fault),
}

impl From<std::io::Error> for BackupError {
    fn from(_: std::io::Error) -> Self {
        Self::Unreadable
    }
}

impl From<DatabaseError> for BackupError {
    fn from(error: DatabaseError) -> Self {
        Self::Database(error)
    }
}

impl From<Cancelled> for BackupError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<DatabaseError> for Failure {
    fn from(error: DatabaseError) -> Self {
        Self::Refused(error.into())
    }
}

impl From<JobError<BackupError>> for Failure {
    fn from(error: JobError<BackupError>) -> Self {
        match error {
            JobError::Refused(error) => Self::Refused(error),
            JobError::Stopped(failure) => Self::Stopped(failure),
        }
    }
}
