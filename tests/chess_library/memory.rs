//! Storage in memory, which can be made to fill up or to cancel.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use triptych::chess::library::shelf::{Shelf, ShelfError, Storage};

#[derive(Default)]
pub struct Memory {
    pub entries: RefCell<BTreeMap<String, String>>,
    pub most_entries: Cell<Option<usize>>,
    pub pauses_before_cancel: Cell<Option<u32>>,
}

impl Memory {
    /// With nothing cached, as after a reload.
    pub fn shelf(&self) -> Shelf<&Self> {
        Shelf::new(self, Rc::default())
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }
}

impl Storage for &Memory {
    async fn get(&self, key: &str) -> Result<Option<String>, ShelfError> {
        Ok(self.entries.borrow().get(key).cloned())
    }

    async fn keys(&self, prefix: &str) -> Result<Vec<String>, ShelfError> {
        let entries = self.entries.borrow();
        Ok(entries
            .keys()
            .filter(|key| key.starts_with(prefix))
            .cloned()
            .collect())
    }

    async fn write(&self, changes: Vec<(String, Option<String>)>) -> Result<(), ShelfError> {
        let mut entries = self.snapshot();
        for (key, value) in changes {
            match value {
                Some(value) => entries.insert(key, value),
                None => entries.remove(&key),
            };
        }
        if self
            .most_entries
            .get()
            .is_some_and(|most| entries.len() > most)
        {
            return Err(ShelfError::Storage("full".into()));
        }
        self.entries.replace(entries);
        Ok(())
    }

    /// One collection is bundled, as `starter`.
    async fn fetch(&self, path: &str) -> Result<String, ShelfError> {
        Ok(match path {
            "puzzles/chess/starter.json" => super::SAMPLE_JSON.into(),
            _ => r#"[{"id": "starter", "title": "Starter", "description": "", "count": 2}]"#.into(),
        })
    }

    async fn pause(&self) -> Result<(), ShelfError> {
        let left = self.pauses_before_cancel.get();
        self.pauses_before_cancel
            .set(left.and_then(|left| left.checked_sub(1)));
        if left == Some(0) {
            Err(ShelfError::Cancelled)
        } else {
            Ok(())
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
