//! Every saved document, as one tab sees it.
//!
//! A document is read on first use and kept. An edit first takes in what another tab has stored,
//! and [`Saves::flush`] writes the edits in the order in which they were made.

mod backend;
mod hold;
mod texts;

use std::{any::Any, collections::BTreeMap, mem, rc::Rc};

pub use backend::{Backend, Fault};
use hold::Hold;
pub use hold::{GENERATION_KEY, REPLACING_KEY};
use texts::{Change, Texts};
pub use texts::{Damage, RECOVERED_PREFIX};

use crate::common::document::Document;

pub struct Saves {
    texts: Texts,
    open: BTreeMap<String, Box<dyn OpenDocument>>,
    /// Keys with edits that [`Saves::flush`] has yet to write, oldest first.
    edited: Vec<String>,
    /// Keys whose documents have changed since [`Saves::take_changed`].
    changed: Vec<String>,
    hold: Hold,
    is_news: bool,
}

impl Saves {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self {
            hold: Hold::new(&backend),
            texts: Texts::new(Box::new(backend)),
            open: BTreeMap::new(),
            edited: Vec::new(),
            changed: Vec::new(),
            is_news: false,
        }
    }

    pub fn get<D: Document>(&mut self, key: &str) -> Option<Rc<D>> {
        self.slot(key).clone()
    }

    pub fn get_or_default<D: Document + Default>(&mut self, key: &str) -> Rc<D> {
        self.get(key).unwrap_or_default()
    }

    /// Drop what [`Saves::get`] gave first, or the document has to be copied.
    pub fn edit<D: Document>(&mut self, key: &str) -> Option<&mut D> {
        self.slot_to_edit(key).as_mut().map(Rc::make_mut)
    }

    pub fn edit_or_default<D: Document + Default>(&mut self, key: &str) -> &mut D {
        Rc::make_mut(self.slot_to_edit(key).get_or_insert_default())
    }

    pub fn set<D: Document>(&mut self, key: &str, document: D) {
        *self.slot_to_edit(key) = Some(Rc::new(document));
    }

    /// Takes in the document that `backup` has under `key`, by [`Document::restore`].
    pub fn restore<D: Document>(&mut self, key: &str, backup: &mut Self) {
        if let Some(incoming) = backup.get::<D>(key).map(Rc::unwrap_or_clone) {
            match self.edit::<D>(key) {
                Some(document) => document.restore(incoming),
                None => self.set(key, incoming),
            }
        }
    }

    /// Removes `key` at the player's request, whatever it holds.
    pub fn remove(&mut self, key: &str) {
        if self.look_for_hold() {
            return;
        }
        self.flush();
        self.texts.remove(key);
        if let Some(open) = self.open.get_mut(key) {
            open.forget();
        }
        push_once(&mut self.changed, key);
    }

    /// Stores text that is no document, such as the copy of a damaged one.
    pub fn set_text(&mut self, key: &str, text: String) {
        self.texts.write(key, text, None);
    }

    /// Takes in what another tab has stored under `key`, and saves whatever storage then lacks.
    pub fn sync(&mut self, key: &str) {
        if self.look_for_hold() {
            return;
        }
        let Some(open) = self.open.get_mut(key) else {
            return;
        };
        let outcome = open.catch_up(key, &mut self.texts);
        if outcome != CaughtUp::Unchanged {
            push_once(&mut self.changed, key);
        }
        if outcome == CaughtUp::AheadOfStorage || self.texts.is_unsaved(key) {
            push_once(&mut self.edited, key);
        }
    }

    pub fn sync_all(&mut self) {
        let keys: Vec<String> = self.open.keys().cloned().collect();
        keys.iter().for_each(|key| self.sync(key));
    }

    /// Tries again to store whatever is held only in memory.
    pub fn retry(&mut self) {
        if self.look_for_hold() {
            return;
        }
        for (key, text) in self.texts.unsaved() {
            match self.open.contains_key(&key) {
                true => self.sync(&key),
                false => self.texts.write(&key, text, None),
            }
        }
    }

    /// Writes the edits. One that fails stays in memory, and the last good save in storage.
    pub fn flush(&mut self) {
        if self.is_held() {
            self.edited.clear();
        }
        while let Some(key) = self.edited.first().cloned() {
            self.write(&key);
        }
    }

    /// Stops all writes to `key`, when something other than its own text shows it to be newer.
    pub fn mark_newer(&mut self, key: &str) {
        self.texts.mark_newer(key);
    }

    /// Whether the latest edit of `key` is in storage, and not only in memory.
    pub fn is_stored(&mut self, key: &str) -> bool {
        self.flush();
        !self.texts.is_unsaved(key)
    }

    pub fn is_all_saved(&mut self) -> bool {
        self.flush();
        self.texts.unsaved().is_empty()
    }

    /// Each reason why something is held only in memory, once.
    pub fn faults(&self) -> Vec<Fault> {
        self.texts.faults()
    }

    /// Every key of the origin, other apps' too, and those that are only in memory.
    pub fn keys(&mut self) -> Vec<String> {
        self.flush();
        self.texts.keys()
    }

    /// The latest text of `key`, stored or not.
    pub fn text(&mut self, key: &str) -> Option<String> {
        self.flush();
        self.texts.text(key)
    }

    pub fn take_changed(&mut self) -> Vec<String> {
        mem::take(&mut self.changed)
    }

    /// Has every flow of this tab told of a change, as after a restore or a reset.
    pub fn tell_every_flow(&mut self) {
        self.is_news = true;
    }

    pub fn take_news(&mut self) -> bool {
        mem::take(&mut self.is_news)
    }

    /// The damage found since the last call.
    pub fn take_damage(&mut self) -> Vec<Damage> {
        self.texts.take_damage()
    }

    fn write(&mut self, key: &str) {
        self.edited.retain(|edited| edited != key);
        let Some(open) = self.open.get(key) else {
            return;
        };
        let (text, first) = (open.encode(), open.waits_for());
        if let Some(first) = first {
            if self.texts.is_unsaved(first) {
                self.sync(first);
            }
            if self.edited.iter().any(|edited| edited == first) {
                self.write(first);
            }
        }
        if let Some(text) = text {
            self.texts.write(key, text, first);
        }
    }

    fn note_edit(&mut self, key: &str) {
        push_once(&mut self.edited, key);
        push_once(&mut self.changed, key);
    }

    fn slot_to_edit<D: Document>(&mut self, key: &str) -> &mut Option<Rc<D>> {
        self.sync(key);
        self.note_edit(key);
        self.slot(key)
    }

    fn slot<D: Document>(&mut self, key: &str) -> &mut Option<Rc<D>> {
        let is_open = |open: &dyn Any| open.is::<Option<Rc<D>>>();
        if !self.open.get(key).is_some_and(|open| is_open(&**open)) {
            self.open_afresh(key, Box::new(None::<Rc<D>>));
        }
        (self.open.get_mut(key))
            .and_then(|open| (&mut **open as &mut dyn Any).downcast_mut())
            .expect("it was opened as this type")
    }

    fn open_afresh(&mut self, key: &str, mut open: Box<dyn OpenDocument>) {
        if self.look_for_hold() {
            self.open.insert(key.into(), open);
            return;
        }
        self.texts.unread(key);
        if open.catch_up(key, &mut self.texts) == CaughtUp::AheadOfStorage {
            push_once(&mut self.edited, key);
        }
        if let Some(text) = (self.texts.is_unsaved(key)).then(|| self.texts.text(key)) {
            open.restore(&text.unwrap_or_default());
        }
        self.open.insert(key.into(), open);
    }
}

fn push_once(keys: &mut Vec<String>, key: &str) {
    if !keys.iter().any(|held| held == key) {
        keys.push(key.into());
    }
}

#[derive(PartialEq)]
enum CaughtUp {
    Unchanged,
    Changed,
    /// The document holds something that the stored text lacks, or that text is damaged.
    AheadOfStorage,
}

/// A document of any type, or the lack of one.
trait OpenDocument: Any {
    fn catch_up(&mut self, key: &str, texts: &mut Texts) -> CaughtUp;
    fn restore(&mut self, text: &str);
    fn forget(&mut self);
    fn encode(&self) -> Option<String>;
    fn waits_for(&self) -> Option<&'static str>;
}

impl<D: Document> OpenDocument for Option<Rc<D>> {
    fn catch_up(&mut self, key: &str, texts: &mut Texts) -> CaughtUp {
        let stored = match texts.read::<D>(key) {
            Change::None => return CaughtUp::Unchanged,
            Change::Removed => {
                self.forget();
                return CaughtUp::Changed;
            }
            Change::Stored(stored) => stored,
        };
        let mut is_ahead = stored.damage.is_some();
        match self.as_mut().map(Rc::make_mut) {
            Some(document) => {
                let theirs = stored.value.encode();
                document.merge(stored.value);
                is_ahead |= document.encode() != theirs;
            }
            None => *self = Some(Rc::new(stored.value)),
        }
        match is_ahead {
            true => CaughtUp::AheadOfStorage,
            false => CaughtUp::Changed,
        }
    }

    fn restore(&mut self, text: &str) {
        if let Ok(decoded) = D::decode(text) {
            match self {
                Some(document) => Rc::make_mut(document).restore(decoded.value),
                None => *self = Some(Rc::new(decoded.value)),
            }
        }
    }

    fn forget(&mut self) {
        *self = None;
    }

    fn encode(&self) -> Option<String> {
        self.as_deref().map(D::encode)
    }

    fn waits_for(&self) -> Option<&'static str> {
        D::WAITS_FOR
    }
}
