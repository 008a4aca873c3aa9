//! Where the worker keeps imported collections, and when it may sweep there.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    rc::Rc,
};

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::{
    chess::library::{
        LibraryError,
        imported::{Cache, Imported, Storage, Sweep, stored::Head},
    },
    common::{
        database::{Database, DatabaseError, Write},
        time::Timestamp,
    },
    jobs::{Context, Progress},
    store::{
        database::{IndexedDb, temporary},
        lock,
    },
};

thread_local! {
    static CACHE: Rc<RefCell<Cache>> = Rc::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = query)]
    fn query_locks() -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy)]
pub enum Place {
    Disk,
    /// For what is imported while the database will not open. It lasts for the visit.
    Memory,
}

impl Place {
    pub async fn of(collection: &str) -> Self {
        match temporary().get(&Head::key(collection)).await {
            Ok(Some(_)) => Self::Memory,
            _ => Self::Disk,
        }
    }
}

pub struct WorkerStorage<'a> {
    context: &'a Context,
    place: Place,
    /// Sent at each pause, which also shows the page that a long search has not hung.
    pub progress: Rc<Cell<Progress>>,
    /// Gives way at every pause, where other work goes on for a beat first.
    pub in_background: bool,
}

impl<'a> WorkerStorage<'a> {
    pub fn new(context: &'a Context, place: Place) -> Self {
        Self {
            context,
            place,
            progress: Rc::default(),
            in_background: false,
        }
    }

    pub fn library(self) -> Imported<Self> {
        Imported::new(self, CACHE.with(Rc::clone))
    }
}

impl Database for WorkerStorage<'_> {
    async fn get(&self, key: &str) -> Result<Option<String>, DatabaseError> {
        match self.place {
            Place::Disk => IndexedDb.get(key).await,
            Place::Memory => temporary().get(key).await,
        }
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, DatabaseError> {
        match self.place {
            Place::Disk => IndexedDb.keys(prefix).await,
            Place::Memory => temporary().keys(prefix).await,
        }
    }

    async fn write(&self, batch: Vec<Write>) -> Result<(), DatabaseError> {
        match self.place {
            Place::Disk => IndexedDb.write(batch).await,
            Place::Memory => temporary().write(batch).await,
        }
    }
}

impl Storage for WorkerStorage<'_> {
    async fn pause(&self) -> Result<(), LibraryError> {
        self.context.report(self.progress.get());
        if self.in_background {
            TimeoutFuture::new(0).await;
        }
        (self.context.checkpoint().await).or(Err(LibraryError::Cancelled))
    }
}

/// Says whether it could be sure of everything that unfinished imports have left.
pub async fn sweep(context: &Context, now: Timestamp) -> Result<bool, LibraryError> {
    let Some(lock) = lock::take_if_free().await else {
        return Ok(false);
    };
    // A tab that still runs the first release imports without the lock.
    let is_alone = lock.excludes_other_tabs() && open_builds().await.is_some_and(|it| it <= 1);
    let sweep = if is_alone {
        Sweep::All
    } else {
        Sweep::Old(now)
    };
    let library = WorkerStorage::new(context, Place::Disk).library();
    library.sweep(sweep).await.map(|()| is_alone)
}

/// Each tab holds a lock that is named after the cache of its build.
async fn open_builds() -> Option<usize> {
    let field = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
    let locks = JsFuture::from(query_locks().ok()?).await.ok()?;
    let held: Array = field(&locks, "held")?.dyn_into().ok()?;
    let names = held.iter().filter_map(|it| field(&it, "name")?.as_string());
    let builds: BTreeSet<_> = names.filter(|it| it.starts_with("triptych /")).collect();
    Some(builds.len())
}
