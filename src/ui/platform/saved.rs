//! A stored document that screens can subscribe to.

use std::{
    any::Any,
    rc::Rc,
    sync::{PoisonError, RwLock, RwLockWriteGuard},
};

use super::{
    Readers,
    storage::{self, OpenDocument},
};
use crate::{common::document::Document, store::vault::Change};

/// The document under one key, or nothing. Every change is saved at once, and a change from
/// another tab is merged in. All handles to a key share one value, which lasts for the visit.
pub struct Saved<D: 'static>(&'static Slot<D>);

struct Slot<D> {
    key: String,
    value: RwLock<Option<D>>,
    readers: Readers,
}

impl<D> Clone for Saved<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D> Copy for Saved<D> {}

impl<D: Document> Saved<D> {
    /// Reads storage the first time that `key` is opened, and is cheap from then on.
    pub fn open(key: &str) -> Self {
        let open = storage::find_open(key).map(|open| open as Rc<dyn Any>);
        if let Some(&saved) = open.as_ref().and_then(|open| open.downcast_ref()) {
            return saved;
        }
        let saved = Self(Box::leak(Box::new(Slot {
            key: key.into(),
            value: RwLock::new(None),
            readers: Readers::new(),
        })));
        storage::add_open(key, Rc::new(saved));
        saved.sync();
        saved
    }

    /// Reads the document, and subscribes to it.
    pub fn with<R>(self, read: impl FnOnce(Option<&D>) -> R) -> R {
        self.0.readers.join();
        self.peek(read)
    }

    /// Reads the document without subscribing.
    pub fn peek<R>(self, read: impl FnOnce(Option<&D>) -> R) -> R {
        let value = self.0.value.read();
        read(value.unwrap_or_else(PoisonError::into_inner).as_ref())
    }

    /// Replaces the document, as a new game does.
    pub fn set(self, document: D) {
        self.catch_up();
        *self.write() = Some(document);
        self.save();
    }

    /// Changes the document, if there is one. A stale tab first takes up the newer copy.
    pub fn update<R>(self, change: impl FnOnce(&mut D) -> R) -> Option<R> {
        self.catch_up();
        let result = self.write().as_mut().map(change);
        self.save();
        result
    }

    /// Whether the latest change reached storage, and not only memory.
    pub fn is_stored(self) -> bool {
        !storage::is_unsaved(&self.0.key)
    }

    /// Readers run later, by when the change has been made.
    fn write(self) -> RwLockWriteGuard<'static, Option<D>> {
        self.0.readers.wake();
        self.0.value.write().unwrap_or_else(PoisonError::into_inner)
    }

    fn save(self) {
        if let Some(text) = self.peek(|document| document.map(D::encode)) {
            storage::write(&self.0.key, text);
        }
    }

    /// Merges in what is stored, and says whether storage now lacks something.
    fn catch_up(self) -> bool {
        match storage::with_vault(|vault| vault.read::<D>(&self.0.key)) {
            Change::None => false,
            Change::Removed => {
                self.forget();
                false
            }
            Change::Stored(stored) => {
                self.combine(stored.value, D::merge) || stored.damage.is_some()
            }
        }
    }

    /// Says whether the result holds anything that `incoming` did not.
    fn combine(self, incoming: D, merge: fn(&mut D, D)) -> bool {
        match &mut *self.write() {
            Some(document) => {
                let theirs = incoming.encode();
                merge(document, incoming);
                document.encode() != theirs
            }
            empty => {
                *empty = Some(incoming);
                false
            }
        }
    }
}

impl<D: Document + Default> Saved<D> {
    /// Reads the document or its default, and subscribes to it.
    pub fn with_or_default<R>(self, read: impl FnOnce(&D) -> R) -> R {
        self.with(|document| match document {
            Some(document) => read(document),
            None => read(&D::default()),
        })
    }

    /// A copy of the document or its default, without subscribing.
    pub fn peek_or_default(self) -> D {
        self.peek(|document| document.cloned().unwrap_or_default())
    }

    /// Changes the document, starting from its default if there is none.
    pub fn update_or_default<R>(self, change: impl FnOnce(&mut D) -> R) -> R {
        self.catch_up();
        let result = change(self.write().get_or_insert_default());
        self.save();
        result
    }
}

impl<D: Document> OpenDocument for Saved<D> {
    fn sync(&self) {
        if self.catch_up() || !self.is_stored() {
            self.save();
        }
    }

    fn take_in(&self, text: &str) {
        if let Ok(decoded) = D::decode(text) {
            self.catch_up();
            self.combine(decoded.value, D::restore);
            self.save();
        }
    }

    fn forget(&self) {
        *self.write() = None;
    }
}
