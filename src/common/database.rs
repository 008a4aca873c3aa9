//! An ordered store of text under text keys, for what is too large for `localStorage`.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};

/// One change in a batch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Write {
    Put(String, String),
    Delete(String),
    DeletePrefix(String),
}

/// Why the database gave no answer. None of these says anything about what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DatabaseError {
    /// It would not open. The next call tries again.
    Unavailable,
    Full,
    /// An import or a restore is under way, here or in another tab.
    Busy,
    /// The browser gave up on a read or a write, and not for want of room.
    Failed,
}

#[allow(
    async_fn_in_trait,
    reason = "a worker has one thread, so nothing needs `Send`"
)]
pub trait Database {
    async fn get(&self, key: &str) -> Result<Option<String>, DatabaseError>;

    /// The keys that start with `prefix`, in order.
    async fn keys(&self, prefix: &str) -> Result<Vec<String>, DatabaseError>;

    /// The entries whose keys start with `prefix`, in order.
    async fn entries(&self, prefix: &str) -> Result<Vec<(String, String)>, DatabaseError> {
        let mut entries = Vec::new();
        for key in self.keys(prefix).await? {
            entries.extend(self.get(&key).await?.map(|text| (key, text)));
        }
        Ok(entries)
    }

    /// Makes all of the changes, in order, or none.
    async fn write(&self, batch: Vec<Write>) -> Result<(), DatabaseError>;
}

/// A database that never fails and never reaches the disk. Clones share their entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryDatabase(Rc<RefCell<BTreeMap<String, String>>>);

impl MemoryDatabase {
    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }
}

impl Database for MemoryDatabase {
    async fn get(&self, key: &str) -> Result<Option<String>, DatabaseError> {
        Ok(self.0.borrow().get(key).cloned())
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, DatabaseError> {
        let entries = self.0.borrow();
        let keys = entries.keys().filter(|key| key.starts_with(prefix));
        Ok(keys.cloned().collect())
    }

    async fn write(&self, batch: Vec<Write>) -> Result<(), DatabaseError> {
        let mut entries = self.0.borrow_mut();
        for change in batch {
            match change {
                Write::Put(key, text) => drop(entries.insert(key, text)),
                Write::Delete(key) => drop(entries.remove(&key)),
                Write::DeletePrefix(prefix) => entries.retain(|key, _| !key.starts_with(&prefix)),
            }
        }
        Ok(())
    }
}
