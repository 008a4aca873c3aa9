//! What the page and the worker tell each other about a database and a backup file.

use std::{any::Any, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{Failure, Texts, file::Header};
use crate::common::database::Write;

/// What a database holds, or a backup of one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holdings {
    /// Of imported collections. Each is also the key of its collection's progress.
    pub collection_ids: Vec<String>,
    /// Of the Sudoku records that have left the history.
    pub record_ids: Vec<String>,
    /// The texts of the chess trainer's older tries and reviews.
    pub trainer: Vec<String>,
}

/// What this device has beside localStorage.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// Empty if their list could not be fetched.
    pub bundled_ids: Vec<String>,
    pub holdings: Result<Holdings, Failure>,
}

impl Survey {
    pub(super) fn has_collection(&self, id: &str) -> bool {
        let imported = self.holdings.iter().flat_map(|it| &it.collection_ids);
        imported.chain(&self.bundled_ids).any(|known| known == id)
    }
}

/// The lock that keeps imports, the sweep and other restores out, and what was found under it.
pub struct Access {
    /// Released when it is dropped.
    pub lock: Box<dyn Any>,
    pub survey: Survey,
}

/// A backup file that has been read to its end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub header: Header,
    pub local: Texts,
    /// Its `collection_ids` are those of the whole collections.
    pub holdings: Holdings,
    pub collections: Vec<Collection>,
    /// Entries of older Sudoku records or chess tries that were damaged when the backup was made.
    pub damaged_entries: usize,
}

impl Contents {
    /// The titles of the collections that cannot be restored.
    pub fn damaged_titles(&self) -> Vec<String> {
        let damaged = self.collections.iter().filter(|it| it.digest.is_none());
        damaged.map(|it| it.title.clone()).collect()
    }
}

/// An imported chess collection in a backup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub id: String,
    pub title: String,
    /// As it is stored.
    pub head: String,
    /// Of its puzzles. Nothing if any part of the collection is missing or damaged.
    pub digest: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Merge,
    Replace,
}

/// How to bring a backup's entries into the database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub mode: Mode,
    pub collections: Vec<Collection>,
    /// Ids that a merge may not give to a new collection.
    pub taken_ids: Vec<String>,
}

/// A restore whose chunks of puzzles are stored. They count for nothing until the commit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Staged {
    pub commit: Commit,
    /// From each collection's id in the backup to its id on this device.
    pub ids: BTreeMap<String, String>,
    pub new_collections: usize,
}

/// Changes to make at once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commit {
    pub batch: Vec<Write>,
    /// The keys of the staged chunks, which must all still be there.
    pub chunks: Vec<String>,
}

impl From<Vec<Write>> for Commit {
    fn from(batch: Vec<Write>) -> Self {
        let chunks = Vec::new();
        Self { batch, chunks }
    }
}
