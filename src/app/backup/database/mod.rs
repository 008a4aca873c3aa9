//! The database's part in a backup, a restore and a reset. The worker runs it.

mod collections;
mod growing;
mod restoring;

use std::collections::BTreeSet;

pub use restoring::{inspect, stage};

use super::{
    BackupError, Commit, Holdings,
    file::{Entry, Store},
    replace,
};
use crate::{
    app::sudoku::archive as records,
    chess::{
        library::{
            ImportId, LibraryError,
            imported::{
                games,
                stored::{self, HEADS, Head},
            },
        },
        trainer::archive as trainer,
    },
    common::database::{Database, DatabaseError, Write},
};

/// How much text is passed to the page, or written, at a time.
const PIECE_BYTES: usize = 2 << 20;

pub async fn holdings(database: &impl Database) -> Result<Holdings, DatabaseError> {
    let names = async |prefix: &str| {
        let keys = database.keys(prefix).await?;
        Ok::<_, DatabaseError>(keys.iter().map(|key| key[prefix.len()..].into()).collect())
    };
    let archive = database.entries(trainer::PREFIX).await?;
    Ok(Holdings {
        collection_ids: names(HEADS).await?,
        record_ids: names(records::PREFIX).await?,
        trainer: archive.into_iter().map(|(_, text)| text).collect(),
    })
}

/// Some entries as the file has them, and the key to go on after, if there may be more.
pub async fn export(
    database: &impl Database,
    after: &str,
) -> Result<(String, Option<String>), DatabaseError> {
    let mut keys = database.keys("").await?;
    keys.retain(|key| key.as_str() > after && !replace::is_undo(key));
    // A browser orders text differently.
    keys.sort();
    let mut text = String::new();
    for key in keys {
        // Rows that were worked out meanwhile have moved to a later key, which a new list has.
        let Some(value) = database.get(&key).await? else {
            return Ok((text, Some(key)));
        };
        // One damaged entry must not make the whole backup unrestorable, nor be left behind.
        let store = validate(&key, &value).map_or(Store::Damaged, |()| Store::Database);
        let entry = Entry { store, key, value };
        entry.append_to(&mut text);
        if text.len() > PIECE_BYTES {
            return Ok((text, Some(entry.key)));
        }
    }
    Ok((text, None))
}

/// Where a browser has no Web Locks, another tab may have swept the chunks away.
pub async fn commit(database: &impl Database, commit: Commit) -> Result<(), DatabaseError> {
    if !commit.chunks.is_empty() {
        let stored = BTreeSet::from_iter(database.keys(stored::DATA).await?);
        if !commit.chunks.iter().all(|key| stored.contains(key)) {
            return Err(DatabaseError::Failed);
        }
    }
    database.write(commit.batch).await
}

/// Frees what a restore that failed has stored, except any chunks that a collection uses.
pub async fn discard(database: &impl Database, chunks: &[String]) -> Result<(), DatabaseError> {
    let mut unused: BTreeSet<_> = chunks
        .iter()
        .filter_map(|it| ImportId::of_key(it))
        .collect();
    for (_, text) in database.entries(HEADS).await? {
        if let Ok(head) = Head::decode(&text) {
            unused.remove(&head.import);
        }
    }
    let removals = unused.iter().map(|it| Write::DeletePrefix(it.prefix()));
    let batch = removals.chain([replace::forget_undo()]).collect();
    database.write(batch).await
}

fn validate(key: &str, value: &str) -> Result<(), BackupError> {
    let is_sound = if key.starts_with(records::PREFIX) {
        records::is_sound(key, value)
    } else if key.starts_with(trainer::PREFIX) {
        trainer::is_valid(value)
    } else if key.starts_with(games::PREFIX) {
        games::is_sound(key, value)
    } else if key.starts_with("chess/") {
        return stored::validate(key, value).map_err(|error| match error {
            LibraryError::Newer => BackupError::Newer,
            _ => BackupError::DamagedCollection,
        });
    } else {
        return Err(BackupError::UnknownKey(key.chars().take(60).collect()));
    };
    is_sound.then_some(()).ok_or(BackupError::DamagedRecords)
}
