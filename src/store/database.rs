//! IndexedDB as a [`Database`], for the worker's data lane.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, Transaction,
    TransactionMode,
};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, Event, IdbRequest, IdbTransaction};

use crate::common::database::{Database, DatabaseError, MemoryDatabase, Write};

const NAME: &str = "triptych";
const VERSION: u32 = 1;
const ENTRIES: &str = "entries";
/// Safari can leave a request to open unanswered. This is well within the patience of a job.
const OPEN_MILLIS: u32 = 6000;
const REOPEN_MILLIS: u32 = 200;

thread_local! {
    static CONNECTION: RefCell<Option<Rc<idb::Database>>> = const { RefCell::new(None) };
    static FAILED_TO_OPEN: Cell<Option<bool>> = const { Cell::new(None) };
    static TEMPORARY: MemoryDatabase = MemoryDatabase::default();
}

/// Holds imports for the visit, while [`IndexedDb`] cannot be opened.
pub fn temporary() -> MemoryDatabase {
    TEMPORARY.with(Clone::clone)
}

/// Whether [`IndexedDb`] last failed to open, or [`temporary`] is in use. Unknown until first tried.
pub fn is_blocked() -> Option<bool> {
    Some(FAILED_TO_OPEN.get()? || !temporary().is_empty())
}

#[derive(Clone, Copy)]
pub struct IndexedDb;

impl Database for IndexedDb {
    async fn get(&self, key: &str) -> Result<Option<String>, DatabaseError> {
        let (_, store) = begin(TransactionMode::ReadOnly).await?;
        Ok(store.get(JsValue::from_str(key))?.await?.map(text_of))
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, DatabaseError> {
        let (_, store) = begin(TransactionMode::ReadOnly).await?;
        let keys = store.get_all_keys(Some(starting_with(prefix)?), None)?;
        Ok(keys.await?.into_iter().map(text_of).collect())
    }

    async fn entries(&self, prefix: &str) -> Result<Vec<(String, String)>, DatabaseError> {
        let (_, store) = begin(TransactionMode::ReadOnly).await?;
        let keys = store.get_all_keys(Some(starting_with(prefix)?), None)?;
        let values = store.get_all(Some(starting_with(prefix)?), None)?;
        let (keys, values) = futures::future::join(keys.into_future(), values.into_future()).await;
        let keys = keys?.into_iter().map(text_of);
        Ok(keys.zip(values?.into_iter().map(text_of)).collect())
    }

    async fn write(&self, batch: Vec<Write>) -> Result<(), DatabaseError> {
        let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
        let transaction = IdbTransaction::from(transaction);
        let queued = batch
            .into_iter()
            .try_for_each(|change| queue(&store, change));
        if let Err(error) = queued {
            drop(transaction.abort());
            return Err(error.into());
        }
        outcome(&transaction).await
    }
}

/// Waits for a transaction to end. The idb crate's own future panics when a request fails.
async fn outcome(transaction: &IdbTransaction) -> Result<(), DatabaseError> {
    // Safari gives the cause on the request, and other browsers only with the abort.
    let request_error = Rc::new(RefCell::new(None));
    let on_error = Closure::<dyn Fn(Event)>::new({
        let (request_error, transaction) = (request_error.clone(), transaction.clone());
        move |event: Event| {
            let request = event.target().map(JsCast::unchecked_into::<IdbRequest>);
            let error = request.and_then(|request| request.error().ok()?);
            request_error.replace_with(|first| first.take().or(error));
            // Left to itself, Firefox also raises the error on the worker, as if that had crashed.
            event.prevent_default();
            drop(transaction.abort());
        }
    });
    transaction.set_onerror(Some(on_error.as_ref().unchecked_ref()));
    let ended = JsFuture::from(Promise::new(&mut |complete, abort| {
        transaction.set_oncomplete(Some(&complete));
        transaction.set_onabort(Some(&abort));
    }));
    let committed = ended.await.is_ok();
    transaction.set_onerror(None);
    let mut causes = request_error.take().into_iter().chain(transaction.error());
    if committed {
        Ok(())
    } else if causes.any(|cause| is_quota_error(&cause)) {
        Err(DatabaseError::Full)
    } else {
        Err(DatabaseError::Failed)
    }
}

fn is_quota_error(error: &JsValue) -> bool {
    let error = error.dyn_ref::<DomException>();
    error.is_some_and(|error| error.name() == "QuotaExceededError")
}

impl From<idb::Error> for DatabaseError {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::UpdateFailed(cause) | idb::Error::TransactionOpenFailed(cause)
                if is_quota_error(&cause) =>
            {
                Self::Full
            }
            _ => Self::Failed,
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

async fn begin(mode: TransactionMode) -> Result<(Transaction, ObjectStore), DatabaseError> {
    let transaction = match connection().await?.transaction(&[ENTRIES], mode) {
        Ok(transaction) => transaction,
        // The browser closes a connection when site data is cleared, and Safari can lose one.
        Err(_) => {
            CONNECTION.set(None);
            connection().await?.transaction(&[ENTRIES], mode)?
        }
    };
    let store = transaction.object_store(ENTRIES)?;
    Ok((transaction, store))
}

async fn connection() -> Result<Rc<idb::Database>, DatabaseError> {
    if let Some(connection) = CONNECTION.with_borrow(Clone::clone) {
        return Ok(connection);
    }
    let mut opened = open().await;
    // A first failure is often over in a moment. After that, callers are not kept waiting.
    if opened.is_none() && FAILED_TO_OPEN.get() != Some(true) {
        TimeoutFuture::new(REOPEN_MILLIS).await;
        opened = open().await;
    }
    // Another job may have opened it meanwhile.
    let connection = CONNECTION.take().or(opened.map(Rc::new));
    CONNECTION.set(connection.clone());
    FAILED_TO_OPEN.set(Some(connection.is_none()));
    connection.ok_or(DatabaseError::Unavailable)
}

async fn open() -> Option<idb::Database> {
    let mut request = Factory::new().ok()?.open(NAME, Some(VERSION)).ok()?;
    request.on_upgrade_needed(|event| {
        // Without the store every transaction fails, and that is reported where it happens.
        if let Ok(database) = event.database() {
            drop(database.create_object_store(ENTRIES, ObjectStoreParams::new()));
        }
    });
    let opening = select(request.into_future(), TimeoutFuture::new(OPEN_MILLIS));
    let Either::Left((Ok(mut database), _)) = opening.await else {
        return None;
    };
    // Do not hold up a later release that upgrades the database in another tab.
    database.on_version_change(|event| {
        if let Ok(database) = event.database() {
            database.close();
        }
    });
    Some(database)
}
