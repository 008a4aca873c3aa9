//! The chess library's failures and notices.

use super::Words;
use crate::{
    app::library::{
        collections::Message,
        importing::{Cancelled, Refusal},
    },
    chess::library::{ImportFailure, LibraryError},
};

impl Words for LibraryError {
    fn words(&self) -> String {
        match self {
            Self::Download => t!(library_error_download),
            Self::Database(error) => error.words(),
            Self::Damaged => t!(library_error_damaged),
            Self::Newer => t!(library_error_newer),
            Self::Gone => t!(library_error_gone),
            Self::Cancelled => t!(library_error_cancelled),
            Self::Stopped => t!(library_error_stopped),
        }
    }
}

impl Words for Message {
    fn words(&self) -> String {
        match self {
            Self::PreparingFile => t!(library_preparing_file),
            Self::Renamed => t!(library_renamed),
            Self::Deleted => t!(library_deleted),
            Self::Failed(error) => error.words(),
        }
    }
}

impl Words for Refusal {
    fn words(&self) -> String {
        match self {
            Self::Options(error) => error.words(),
            Self::Import(ImportFailure::File(cause)) => {
                t!(library_import_refused, cause = cause.words())
            }
            Self::Import(ImportFailure::Library(cause)) => {
                t!(library_import_failed, cause = cause.words())
            }
        }
    }
}

impl Words for Cancelled {
    fn words(&self) -> String {
        t!(library_import_cancelled)
    }
}
