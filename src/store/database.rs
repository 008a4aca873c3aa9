//! IndexedDB as an ordered store of text under text keys, for the worker's data lane.
//!
//! Where IndexedDB cannot be opened, entries live in this worker's memory instead.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Transaction,
    TransactionMode,
};
use wasm_bindgen::JsValue;

const DATABASE: &str = "triptych";
const VERSION: u32 = 1;
const ENTRIES: &str = "entries";

#[derive(Clone)]
enum Place {
    Disk(Rc<Database>),
    Memory(Rc<RefCell<BTreeMap<String, String>>>),
}

thread_local! {
    static PLACE: RefCell<Option<Place>> = const { RefCell::new(None) };
}

/// One change in a batch.
#[derive(Clone, Debug)]
pub enum Write {
    Put(String, String),
    Delete(String),
    DeletePrefix(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseError {
    #[error("This browser’s storage is full. What was saved before is safe.")]
    Full,
    #[error("This browser’s database failed ({0}). What was saved before is safe.")]
    Failed(String),
}

impl From<idb::Error> for DatabaseError {
    fn from(error: idb::Error) -> Self {
        let cause = error.to_string();
        if cause.contains("QuotaExceeded") {
            Self::Full
        } else {
            Self::Failed(cause)
        }
    }
}

/// Lets a job pass the error on with `?`.
impl From<DatabaseError> for String {
    fn from(error: DatabaseError) -> Self {
        error.to_string()
    }
}

/// Whether entries are being kept only in memory. It is false until the first use.
pub fn is_in_memory() -> bool {
    PLACE.with_borrow(|place| matches!(place, Some(Place::Memory(_))))
}

pub async fn get(key: &str) -> Result<Option<String>, DatabaseError> {
    match place().await {
        Place::Memory(entries) => Ok(entries.borrow().get(key).cloned()),
        Place::Disk(database) => {
            let (_, store) = begin(&database, TransactionMode::ReadOnly)?;
            Ok(store.get(JsValue::from_str(key))?.await?.map(text_of))
        }
    }
}

/// The keys that start with `prefix`, in order.
pub async fn keys(prefix: &str) -> Result<Vec<String>, DatabaseError> {
    match place().await {
        Place::Memory(entries) => Ok(entries
            .borrow()
            .keys()
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect()),
        Place::Disk(database) => {
            let (_, store) = begin(&database, TransactionMode::ReadOnly)?;
            let keys = store
                .get_all_keys(Some(starting_with(prefix)?), None)?
                .await?;
            Ok(keys.into_iter().map(text_of).collect())
        }
    }
}

/// The entries whose keys start with `prefix`, in order.
pub async fn entries(prefix: &str) -> Result<Vec<(String, String)>, DatabaseError> {
    let mut entries = Vec::new();
    for key in keys(prefix).await? {
        entries.extend(get(&key).await?.map(|text| (key, text)));
    }
    Ok(entries)
}

/// Makes all of the changes, or none.
pub async fn write(batch: Vec<Write>) -> Result<(), DatabaseError> {
    match place().await {
        Place::Memory(entries) => {
            let mut entries = entries.borrow_mut();
            for change in batch {
                match change {
                    Write::Put(key, text) => drop(entries.insert(key, text)),
                    Write::Delete(key) => drop(entries.remove(&key)),
                    Write::DeletePrefix(prefix) => {
                        entries.retain(|key, _| !key.starts_with(&prefix))
                    }
                }
            }
            Ok(())
        }
        Place::Disk(database) => {
            let (transaction, store) = begin(&database, TransactionMode::ReadWrite)?;
            if let Err(error) = batch
                .into_iter()
                .try_for_each(|change| queue(&store, change))
            {
                drop(transaction.abort());
                return Err(error.into());
            }
            // A browser aborts a transaction of valid requests only for want of room.
            let outcome = transaction.await?;
            outcome
                .is_committed()
                .then_some(())
                .ok_or(DatabaseError::Full)
        }
    }
}

fn queue(store: &ObjectStore, change: Write) -> Result<(), idb::Error> {
    match change {
        Write::Put(key, text) => store.put(&text.into(), Some(&key.into())).map(drop),
        Write::Delete(key) => store.delete(JsValue::from(key)).map(drop),
        Write::DeletePrefix(prefix) => store.delete(starting_with(&prefix)?).map(drop),
    }
}

/// A value that is not text reads as empty, which every reader reports as damage.
fn text_of(value: JsValue) -> String {
    value.as_string().unwrap_or_default()
}

fn starting_with(prefix: &str) -> Result<Query, idb::Error> {
    let past_the_end = format!("{prefix}\u{ffff}");
    KeyRange::bound(&prefix.into(), &past_the_end.into(), None, None).map(Query::from)
}

fn begin(
    database: &Database,
    mode: TransactionMode,
) -> Result<(Transaction, ObjectStore), idb::Error> {
    // The browser closes the connection when site data is cleared; reopen it for the next job.
    let transaction = database
        .transaction(&[ENTRIES], mode)
        .inspect_err(|_| PLACE.set(None))?;
    let store = transaction.object_store(ENTRIES)?;
    Ok((transaction, store))
}

async fn place() -> Place {
    if let Some(place) = PLACE.with_borrow(Clone::clone) {
        return place;
    }
    let opened = match open().await {
        Ok(database) => Place::Disk(Rc::new(database)),
        Err(_) => Place::Memory(Rc::default()),
    };
    PLACE.with_borrow_mut(|place| place.get_or_insert(opened).clone())
}

async fn open() -> Result<Database, idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // Without the store every transaction fails, and that is reported where it happens.
        if let Ok(database) = event.database() {
            drop(database.create_object_store(ENTRIES, ObjectStoreParams::new()));
        }
    });
    let mut database = request.await?;
    // Do not hold up a later release that upgrades the database in another tab.
    database.on_version_change(|event| {
        if let Ok(database) = event.database() {
            database.close();
        }
    });
    Ok(database)
}
