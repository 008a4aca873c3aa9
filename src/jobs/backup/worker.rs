//! Carries out the backup jobs.

use super::{Contents, Erase, Export, Holdings, Inspect, Piece, Restore, Survey};
use crate::{
    chess::library::imported::stored,
    common::{
        database::{Database, Write},
        fields::parse_json,
        sorting::Sorting,
        time::Timestamp,
    },
    jobs::{Context, Progress, Registry, Run, sudoku_archive},
    store::{
        backup::{self, Entry, LOCAL_LIMIT, Reader, Store},
        database::IndexedDb,
    },
};

/// How much text is passed to the page, or written, at a time.
const PIECE_BYTES: usize = 2 << 20;

pub fn register(registry: &mut Registry) {
    registry.add::<Survey>();
    registry.add::<Export>();
    registry.add::<Inspect>();
    registry.add::<Restore>();
    registry.add::<Erase>();
}

impl Holdings {
    async fn bundled() -> Result<Self, String> {
        let index = include_str!("../../../puzzles/chess-index.json");
        let damaged = "The list of chess collections is damaged.";
        Ok(Self {
            collection_ids: listed_ids(index).ok_or(damaged)?,
            ..Self::default()
        })
    }

    fn count(&mut self, key: &str) {
        if let Some(id) = key.strip_prefix(stored::HEADS) {
            self.collection_ids.push(id.into());
            self.imported_collections += 1;
        } else if key.starts_with(sudoku_archive::PREFIX) {
            self.archived_records += 1;
        }
    }
}

fn listed_ids(index: &str) -> Option<Vec<String>> {
    let mut ids = Vec::new();
    for listed in parse_json(index).ok()?.as_array()? {
        ids.push(listed["id"].as_str()?.into());
    }
    Some(ids)
}

/// Every key of the database, in the order in which Rust compares text. A browser's differs.
async fn all_keys() -> Result<Vec<String>, String> {
    let mut keys = IndexedDb.keys("").await?;
    keys.order_by(Ord::cmp);
    Ok(keys)
}

fn validate(key: &str, value: &str) -> Result<(), String> {
    match key.split_once('/') {
        Some(("chess", _)) => stored::validate(key, value).map_err(|_| "it is damaged".into()),
        Some(("sudoku", _)) => sudoku_archive::validate(key, value),
        _ => Err(format!("“{key:.60}” is not something that Triptych stores")),
    }
}

impl Run for Survey {
    async fn run(self, _: &Context) -> Result<Holdings, String> {
        let mut holdings = Holdings::bundled().await?;
        all_keys().await?.iter().for_each(|key| holdings.count(key));
        Ok(holdings)
    }
}

impl Run for Export {
    async fn run(self, _: &Context) -> Result<Piece, String> {
        let after = match self {
            Self::After(key) => key,
            Self::Start { now, local } => return Ok(first_piece(now, local)),
        };
        let mut text = String::new();
        for key in all_keys().await?.into_iter().filter(|key| *key > after) {
            if let Some(value) = IndexedDb.get(&key).await? {
                database_entry(key.clone(), value).append_to(&mut text);
            }
            if text.len() > PIECE_BYTES {
                return Ok(Piece {
                    text,
                    next: Some(Self::After(key)),
                });
            }
        }
        Ok(Piece {
            text: text + backup::END,
            next: None,
        })
    }
}

fn first_piece(now: Timestamp, local: Vec<(String, String)>) -> Piece {
    let (mut text, store) = (backup::start(now), Store::Local);
    for (key, value) in local {
        Entry { store, key, value }.append_to(&mut text);
    }
    let next = Some(Export::After(String::new()));
    Piece { text, next }
}

/// One damaged entry must not make the whole backup unrestorable, nor be left behind.
fn database_entry(key: String, value: String) -> Entry {
    let store = validate(&key, &value).map_or(Store::Damaged, |()| Store::Database);
    Entry { store, key, value }
}

/// The entries of the job's file, with progress and a chance to cancel between them.
struct Entries<'a> {
    context: &'a Context,
    reader: Reader<'static>,
    progress: Progress,
}

impl<'a> Entries<'a> {
    fn open(context: &'a Context) -> Result<Self, String> {
        let file = context.file()?;
        let progress = Progress {
            total: file.size(),
            ..Progress::default()
        };
        let reader = Reader::open(file).map_err(|error| error.to_string())?;
        Ok(Self {
            context,
            reader,
            progress,
        })
    }

    async fn next(&mut self) -> Result<Option<Entry>, String> {
        self.context.checkpoint().await?;
        self.context.report(self.progress);
        let entry = self
            .reader
            .next_entry()
            .map_err(|error| error.to_string())?;
        self.progress.done += entry.as_ref().map_or(0, |entry| entry.value.len() as u64);
        Ok(entry)
    }
}

impl Run for Inspect {
    async fn run(self, context: &Context) -> Result<Contents, String> {
        let mut entries = Entries::open(context)?;
        let mut holdings = Holdings::bundled().await?;
        let (mut local, mut local_bytes) = (Vec::new(), 0);
        while let Some(Entry { store, key, value }) = entries.next().await? {
            match store {
                Store::Local => {
                    local_bytes += size_of::<(String, String)>() + key.len() + value.len();
                    if local_bytes > LOCAL_LIMIT {
                        let limit = LOCAL_LIMIT >> 20;
                        return Err(format!("That backup’s saves pass the limit of {limit} MB."));
                    }
                    local.push((key, value));
                }
                Store::Database => {
                    validate(&key, &value).map_err(|cause| format!("In that backup, {cause}."))?;
                    holdings.count(&key);
                }
                Store::Damaged => {}
            }
        }
        Ok(Contents {
            created_at: entries.reader.created_at,
            local,
            holdings,
        })
    }
}

impl Run for Restore {
    async fn run(self, context: &Context) -> Result<(), String> {
        let held = all_keys().await?;
        let mut is_in_file = vec![false; held.len()];
        let mut entries = Entries::open(context)?;
        let (mut batch, mut batch_bytes, mut last_batch) = (Vec::new(), 0, Vec::new());
        while let Some(Entry { store, key, value }) = entries.next().await? {
            if store != Store::Database {
                continue;
            }
            if let Ok(place) = held.binary_search(&key) {
                is_in_file[place] = true;
                if !self.replace {
                    continue;
                }
            }
            batch_bytes += value.len();
            // Chunks count for nothing without a head, so until the last batch nothing shows.
            match key.starts_with(stored::DATA) {
                true => batch.push(Write::Put(key, value)),
                false => last_batch.push(Write::Put(key, value)),
            }
            if batch_bytes > PIECE_BYTES {
                IndexedDb.write(std::mem::take(&mut batch)).await?;
                batch_bytes = 0;
            }
        }
        batch.extend(last_batch);
        for (key, is_in_file) in held.into_iter().zip(is_in_file) {
            if self.replace && !is_in_file {
                batch.push(Write::Delete(key));
            }
        }
        Ok(IndexedDb.write(batch).await?)
    }
}

impl Run for Erase {
    async fn run(self, _: &Context) -> Result<(), String> {
        Ok(IndexedDb
            .write(vec![Write::DeletePrefix(self.game_slug + "/")])
            .await?)
    }
}
