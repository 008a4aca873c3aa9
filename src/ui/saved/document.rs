//! A stored document that views can subscribe to.

use std::{marker::PhantomData, rc::Rc};

use super::storage::{subscription, with_saves};
use crate::{common::document::Document, platform::Subscribers};

/// The document under one key, or nothing. Games change theirs through a flow; the setters here are
/// for plain settings.
pub struct Saved<D> {
    key: &'static str,
    subscribers: &'static Subscribers,
    document: PhantomData<fn() -> D>,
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
        let (key, subscribers) = subscription(key);
        let saved = Self {
            key,
            subscribers,
            document: PhantomData,
        };
        saved.current();
        saved
    }

    /// Reads the document, and subscribes to it.
    pub fn with<R>(self, read: impl FnOnce(Option<&D>) -> R) -> R {
        self.subscribers.track();
        self.peek(read)
    }

    /// Reads the document without subscribing.
    pub fn peek<R>(self, read: impl FnOnce(Option<&D>) -> R) -> R {
        read(self.current().as_deref())
    }

    pub fn set(self, document: D) {
        with_saves(|saves| saves.set(self.key, document));
    }

    fn current(self) -> Option<Rc<D>> {
        with_saves(|saves| saves.get(self.key))
    }

    /// A copy, since a change may read other documents.
    fn latest(self) -> Option<D> {
        with_saves(|saves| saves.sync(self.key));
        self.current().map(Rc::unwrap_or_clone)
    }
}

impl<D: Document + Default> Saved<D> {
    /// Reads the document or its default, and subscribes to it.
    pub fn with_or_default<R>(self, read: impl FnOnce(&D) -> R) -> R {
        self.subscribers.track();
        read(&self.current().unwrap_or_default())
    }

    /// A copy of the document or its default, without subscribing.
    pub fn peek_or_default(self) -> D {
        self.peek(|document| document.cloned().unwrap_or_default())
    }

    /// Changes the document, starting from its default if there is none.
    pub fn update_or_default<R>(self, change: impl FnOnce(&mut D) -> R) -> R {
        let mut document = self.latest().unwrap_or_default();
        let result = change(&mut document);
        self.set(document);
        result
    }
}
