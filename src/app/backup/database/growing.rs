//! Merging the collections that the app makes for the player. Each is one collection on every
//! device, so it gains the puzzles that only the backup has.

use std::collections::BTreeMap;

use crate::{
    app::backup::BackupError,
    chess::library::{
        ImportId, LibraryError,
        imported::{Imported, Storage, stored::Head},
        own::{COMPOSED, Edition, KeepError, MISTAKES, MOST_PUZZLES},
    },
    common::database::{Database, DatabaseError, Write},
};

pub(super) struct Growth {
    id: String,
    edition: Edition,
    /// The backup's chunks of puzzles, by number.
    chunks: BTreeMap<u32, String>,
}

impl Growth {
    pub fn applies(id: &str, ours: &Head, theirs: &Head) -> bool {
        [MISTAKES, COMPOSED].contains(&id)
            && ours.count as usize + theirs.count as usize <= MOST_PUZZLES
    }

    /// `digest` tells this merge from any other.
    pub fn new(id: &str, ours: &Head, digest: u64) -> Option<Self> {
        let edition = Edition {
            import: ImportId::new(ours.import.time()?, digest as u32),
            title: ours.title.clone(),
            description: ours.description.clone(),
        };
        Some(Self {
            id: id.into(),
            edition,
            chunks: BTreeMap::new(),
        })
    }

    /// Takes any entry of the backup's collection.
    pub fn note(&mut self, key: &str, text: String) {
        let number = key.split_once("/puzzles/").and_then(|it| it.1.parse().ok());
        self.chunks.extend(number.map(|number| (number, text)));
    }

    /// Empty if the backup has no puzzle that is new.
    pub async fn changes(self, database: &impl Database) -> Result<Vec<Write>, BackupError> {
        let lines = self.chunks.values().flat_map(|text| text.lines());
        let puzzles = lines.flat_map(serde_json::from_str).collect();
        let library = Imported::new(Unpaused(database), Default::default());
        let changes = library.changes_to_append(&self.id, puzzles, self.edition);
        changes.await.map_err(|error| match error {
            KeepError::Library(LibraryError::Database(error)) => error.into(),
            _ => DatabaseError::Failed.into(),
        })
    }
}

struct Unpaused<'a, D>(&'a D);

impl<D: Database> Database for Unpaused<'_, D> {
    async fn get(&self, key: &str) -> Result<Option<String>, DatabaseError> {
        self.0.get(key).await
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, DatabaseError> {
        self.0.keys(prefix).await
    }

    async fn write(&self, batch: Vec<Write>) -> Result<(), DatabaseError> {
        self.0.write(batch).await
    }
}

impl<D: Database> Storage for Unpaused<'_, D> {
    async fn pause(&self) -> Result<(), LibraryError> {
        Ok(())
    }
}
