//! Reading a backup file: once to check it, and once to store its puzzles.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::Read,
    mem::take,
};

use super::{
    PIECE_BYTES,
    collections::{Chunks, Placement},
    discard, games, records, trainer, validate,
};
use crate::{
    app::{
        backup::{
            BackupError, Collection, Contents, Mode, Plan, Staged,
            file::{Entry, Reader, SAVES_LIMIT, Store},
        },
        failure::Cancelled,
    },
    chess::library::{
        ImportId,
        imported::stored::{DATA, HEADS, Head},
    },
    common::database::{Database, Write},
};

/// Reads the file to its end and checks each database entry, changing nothing. `pause` is told how
/// many bytes have just been read, and may let other work run.
pub async fn inspect(
    file: impl Read,
    pause: impl AsyncFn(usize) -> Result<(), Cancelled>,
) -> Result<Contents, BackupError> {
    let (header, mut reader) = Reader::open(file)?;
    let mut contents = Contents {
        header,
        ..Contents::default()
    };
    let (mut heads, mut record_ids) = (BTreeMap::new(), BTreeSet::new());
    let (mut chunks, mut kept_bytes) = (Chunks::default(), 0);
    while let Some(Entry { store, key, value }) = reader.next_entry()? {
        pause(key.len() + value.len()).await?;
        let is_chunk = store != Store::Local && key.starts_with(DATA);
        kept_bytes += 2 * size_of::<Entry>() + key.len() + if is_chunk { 0 } else { value.len() };
        if kept_bytes > SAVES_LIMIT {
            return Err(BackupError::SavesTooLarge);
        }
        if store == Store::Database {
            validate(&key, &value)?;
        }
        match (store, key.strip_prefix(HEADS)) {
            (Store::Local, _) => drop(contents.local.insert(key, value)),
            (Store::Database, Some(id)) => drop(heads.insert(id.to_owned(), value)),
            (Store::Damaged, Some(id)) => drop(heads.insert(id.to_owned(), String::new())),
            (Store::Database, None) if is_chunk => chunks.add(key, &value),
            (Store::Database, None) if key.starts_with(games::PREFIX) => {}
            (Store::Database, None) => match key.strip_prefix(records::PREFIX) {
                Some(id) => drop(record_ids.insert(id.to_owned())),
                None => contents.holdings.trainer.push(value),
            },
            (Store::Damaged, None) => contents.damaged_entries += usize::from(!is_chunk),
        }
    }
    contents.holdings.record_ids.extend(record_ids);
    for (id, text) in heads {
        let head = Head::decode(&text).ok();
        let digest = head.as_ref().and_then(|head| chunks.digest(head));
        (contents.holdings.collection_ids).extend(digest.map(|_| id.clone()));
        contents.collections.push(Collection {
            title: head.map_or(id.clone(), |head| head.own_title.unwrap_or(head.title)),
            id,
            head: text,
            digest,
        });
    }
    Ok(contents)
}

/// Stores the chunks of a file that has passed [`inspect`], and gathers all else for one commit.
/// If it fails, the database is as it was.
pub async fn stage(
    database: &impl Database,
    file: impl Read,
    plan: Plan,
    pause: impl AsyncFn(usize) -> Result<(), Cancelled>,
) -> Result<Staged, BackupError> {
    let mut placement = Placement::of(database, &plan, &pause).await?;
    match copy(database, file, plan.mode, &mut placement, &pause).await {
        Ok(()) => Ok(placement.staged),
        Err(error) => {
            // If this fails too, what is left has no head, and a later sweep removes it.
            _ = discard(database, &placement.staged.commit.chunks).await;
            Err(error)
        }
    }
}

async fn copy(
    database: &impl Database,
    file: impl Read,
    mode: Mode,
    Placement {
        staged,
        imports,
        growths,
    }: &mut Placement,
    pause: &impl AsyncFn(usize) -> Result<(), Cancelled>,
) -> Result<(), BackupError> {
    let commit = &mut staged.commit;
    let mut held = BTreeSet::new();
    match mode {
        Mode::Merge => {
            let entries = database.entries(records::PREFIX).await?.into_iter();
            let sound = entries.filter(|(key, text)| records::is_sound(key, text));
            held.extend(sound.map(|(key, _)| key));
        }
        Mode::Replace => (commit.batch).extend(
            [records::PREFIX, trainer::PREFIX, games::PREFIX]
                .map(|it| Write::DeletePrefix(it.into())),
        ),
    }
    let (_, mut reader) = Reader::open(file)?;
    let (mut batch, mut batch_bytes) = (Vec::new(), 0);
    while let Some(Entry { store, key, value }) = reader.next_entry()? {
        pause(key.len() + value.len()).await?;
        if store == Store::Database
            && let Some(growth) = ImportId::of_key(&key).and_then(|it| growths.get_mut(&it))
        {
            growth.note(&key, value);
            continue;
        }
        if let Some(mark) = games::examined_key(&key)
            && mode == Mode::Merge
            && database.get(&mark).await?.is_some()
        {
            continue;
        }
        // A merge leaves the trainer's entries to the page, which has the rest of its record.
        let is_wanted = (key.starts_with(records::PREFIX) && !held.contains(&key))
            || key.starts_with(games::PREFIX)
            || (key.starts_with(trainer::PREFIX) && mode == Mode::Replace);
        let import = ImportId::of_key(&key).and_then(|it| imports.get_key_value(&it));
        match (store, import) {
            (Store::Database, Some((from, to))) => {
                let key = key.replacen(&from.prefix(), &to.prefix(), 1);
                commit.chunks.push(key.clone());
                batch_bytes += value.len();
                batch.push(Write::Put(key, value));
            }
            (Store::Database, None) if is_wanted => commit.batch.push(Write::Put(key, value)),
            _ => {}
        }
        if batch_bytes > PIECE_BYTES {
            database.write(take(&mut batch)).await?;
            batch_bytes = 0;
        }
    }
    for growth in take(growths).into_values() {
        let changes = growth.changes(database).await?;
        staged.new_collections += usize::from(!changes.is_empty());
        commit.batch.extend(changes);
    }
    Ok(database.write(batch).await?)
}
