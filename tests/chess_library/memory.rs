//! A database in memory, which can be made to fill up, to refuse, to cancel or to die.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use triptych::{
    chess::library::{
        ImportFailure, ImportId, LibraryError,
        import::Importer,
        imported::{Imported, Storage},
        query::{ExportFormat, Filter, Found, Listing, Pick, Summary, Window},
        report::{Options, Report},
    },
    common::{
        database::{Database, DatabaseError, Write},
        time::Timestamp,
    },
};

pub const DAY: i64 = 86_400_000;

#[derive(Default)]
pub struct Memory {
    pub entries: RefCell<BTreeMap<String, String>>,
    pub most_entries: Cell<Option<usize>>,
    pub pauses_before_cancel: Cell<Option<u32>>,
    /// After so many, every write is lost.
    pub writes_before_death: Cell<Option<u32>>,
    pub is_unavailable: Cell<bool>,
    pub reads: Cell<u32>,
    imports: Cell<u32>,
}

impl Memory {
    /// With nothing cached, as after a reload.
    pub fn library(&self) -> Imported<&Self> {
        Imported::new(self, Rc::default())
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    /// The ids `theme` and `starter` are taken.
    pub fn try_import(&self, name: &str, file: &str) -> Result<Report, ImportFailure> {
        self.imports.update(|count| count + 1);
        let import = ImportId::new(Timestamp(DAY + i64::from(self.imports.get())), 7);
        let importer = Importer::open(file.as_bytes(), name, Options::default())?;
        let taken = ["theme".into(), "starter".into()];
        now(self.library().import(importer, &import, &taken, &|_| {}))
    }

    pub fn import(&self, file: &str) -> String {
        self.try_import("", file).unwrap().collection_id.unwrap()
    }

    pub fn summaries(&self) -> Vec<Summary> {
        now(self.library().summaries()).unwrap()
    }

    pub fn find(&self, id: &str, pick: Pick, filter: &Filter) -> Option<Found> {
        let library = self.library();
        now(now(library.collection(id)).unwrap()?.find(&pick, filter)).unwrap()
    }

    pub fn list(&self, id: &str, filter: &Filter, window: Window) -> Listing {
        let library = self.library();
        let collection = now(library.collection(id)).unwrap().unwrap();
        now(collection.list(filter, &window)).unwrap()
    }

    pub fn export(&self, id: &str, format: ExportFormat) -> String {
        let library = self.library();
        let collection = now(library.collection(id)).unwrap().unwrap();
        let piece = |chunk| now(collection.export(format, chunk)).unwrap();
        (0..).map_while(piece).collect()
    }

    fn open(&self) -> Result<(), DatabaseError> {
        match self.is_unavailable.get() {
            true => Err(DatabaseError::Unavailable),
            false => Ok(()),
        }
    }
}

impl Database for &Memory {
    async fn get(&self, key: &str) -> Result<Option<String>, DatabaseError> {
        self.open()?;
        self.reads.update(|count| count + 1);
        Ok(self.entries.borrow().get(key).cloned())
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, DatabaseError> {
        self.open()?;
        let entries = self.entries.borrow();
        let keys = entries.keys().filter(|key| key.starts_with(prefix));
        Ok(keys.cloned().collect())
    }

    async fn write(&self, batch: Vec<Write>) -> Result<(), DatabaseError> {
        self.open()?;
        match self.writes_before_death.get() {
            Some(0) => return Err(DatabaseError::Failed),
            left => self.writes_before_death.set(left.map(|left| left - 1)),
        }
        let mut entries = self.snapshot();
        for change in batch {
            match change {
                Write::Put(key, text) => drop(entries.insert(key, text)),
                Write::Delete(key) => drop(entries.remove(&key)),
                Write::DeletePrefix(prefix) => entries.retain(|key, _| !key.starts_with(&prefix)),
            }
        }
        if (self.most_entries.get()).is_some_and(|most| entries.len() > most) {
            return Err(DatabaseError::Full);
        }
        self.entries.replace(entries);
        Ok(())
    }
}

impl Storage for &Memory {
    async fn pause(&self) -> Result<(), LibraryError> {
        let left = self.pauses_before_cancel.get();
        (self.pauses_before_cancel).set(left.and_then(|left| left.checked_sub(1)));
        match left {
            Some(0) => Err(LibraryError::Cancelled),
            _ => Ok(()),
        }
    }
}

/// Nothing in memory ever has to wait.
pub fn now<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => unreachable!(),
    }
}
