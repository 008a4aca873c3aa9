//! What saves are kept in: localStorage in the page, and memory for a backup's contents.

use std::collections::BTreeMap;

/// A store of text under keys, which other tabs can change and which can fail at any time.
pub trait Backend {
    fn get(&self, key: &str) -> Result<Option<String>, Fault>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault>;
    fn remove(&mut self, key: &str) -> Result<(), Fault>;
    fn keys(&self) -> Result<Vec<String>, Fault>;

    /// Whether `key` is known to hold what was last set here, with no `get` of it since. A backend
    /// answers only if that is cheaper than `get`.
    fn is_as_set(&self, _key: &str) -> bool {
        false
    }
}

/// Why a value is held only in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Blocked,
    Full,
    /// The stored value is from a later release, and must not be overwritten.
    Newer,
}

impl Backend for BTreeMap<String, String> {
    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        Ok(self.get(key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        self.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.remove(key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(self.keys().cloned().collect())
    }
}
