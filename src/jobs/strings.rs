//! For jobs whose errors are still text.

use crate::app::failure::{Cancelled, FetchError, FileError};

impl From<Cancelled> for String {
    fn from(_: Cancelled) -> Self {
        "Cancelled.".into()
    }
}

impl From<FileError> for String {
    fn from(error: FileError) -> Self {
        match error {
            FileError::Unreadable => "The file could not be read.".into(),
            FileError::TooLarge { limit_bytes } => {
                format!(
                    "That file is larger than the limit of {} MB.",
                    limit_bytes >> 20
                )
            }
        }
    }
}

impl From<FetchError> for String {
    fn from(_: FetchError) -> Self {
        "Could not load the puzzles. Check your connection and try again.".into()
    }
}

#[cfg(feature = "app")]
impl std::fmt::Display for super::JobError<String> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&crate::i18n::Words::words(self))
    }
}

impl From<crate::common::database::DatabaseError> for String {
    fn from(error: crate::common::database::DatabaseError) -> Self {
        match error {
            crate::common::database::DatabaseError::Full => {
                "This browser’s storage is full.".into()
            }
            _ => "This browser’s database failed.".into(),
        }
    }
}
