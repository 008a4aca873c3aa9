//! Failures of the worker, the network, files and saves.

use super::Words;
use crate::{
    app::failure::{FetchError, FileError, JobError, Never, WorkerFailure},
    common::{database::DatabaseError, document::DecodeError},
};

impl Words for Never {
    fn words(&self) -> String {
        match *self {}
    }
}

impl<E: Words> Words for JobError<E> {
    fn words(&self) -> String {
        match self {
            Self::Refused(reason) => reason.words(),
            Self::Stopped(failure) => failure.words(),
        }
    }
}

impl Words for WorkerFailure {
    fn words(&self) -> String {
        match self {
            Self::NotLoaded => t!(worker_not_loaded),
            Self::NoPack => t!(worker_no_pack),
            Self::Crashed => t!(worker_crashed),
            Self::TookTooLong => t!(worker_took_too_long),
        }
    }
}

impl Words for DatabaseError {
    fn words(&self) -> String {
        match self {
            Self::Unavailable => t!(database_unavailable),
            Self::Full => t!(database_full),
            Self::Busy => t!(database_busy),
            Self::Failed => t!(database_failed),
        }
    }
}

impl Words for FileError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable => t!(file_unreadable),
            Self::TooLarge { limit_bytes } => t!(file_too_large, megabytes = limit_bytes >> 20),
        }
    }
}

impl Words for FetchError {
    fn words(&self) -> String {
        match self {
            Self::Offline => t!(fetch_offline),
            Self::Status(status) => t!(fetch_refused, status = *status),
        }
    }
}

/// A whole sentence, to follow one that names the save.
impl Words for DecodeError {
    fn words(&self) -> String {
        match self {
            Self::NotJson => t!(save_not_json),
            Self::Damaged(path) if path.is_empty() => t!(save_damaged),
            Self::Damaged(path) => t!(save_damaged_at, path = path),
            Self::Newer(version) => t!(save_newer, version = *version),
        }
    }
}
