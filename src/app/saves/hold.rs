//! Keeps a tab from undoing a reset or a replacement with the documents that it still has open.
//!
//! A tab that notices either is held: it reads no document and writes none until it has resumed.

use super::{Backend, Fault, Saves};

/// It changes with each reset and each replacement.
pub const GENERATION_KEY: &str = "triptych:generation";
/// It is there while a replacement is under way, and after one whose page was killed.
pub const REPLACING_KEY: &str = "triptych:replacing";

pub(super) struct Hold {
    /// The one that the open documents belong to.
    generation: Option<String>,
    is_held: bool,
    saw_replacing: bool,
}

impl Hold {
    pub fn new(backend: &dyn Backend) -> Self {
        let is_replacing = is_replacing(backend);
        Self {
            generation: backend.get(GENERATION_KEY).unwrap_or_default(),
            is_held: is_replacing,
            saw_replacing: is_replacing,
        }
    }

    fn is_outdated(&self, backend: &dyn Backend) -> bool {
        (backend.get(GENERATION_KEY)).is_ok_and(|stored| stored != self.generation)
    }
}

fn is_replacing(backend: &dyn Backend) -> bool {
    matches!(backend.get(REPLACING_KEY), Ok(Some(_)))
}

impl Saves {
    pub fn is_held(&self) -> bool {
        self.hold.is_held
    }

    /// The storage itself, for the replacement that holds the tabs.
    pub fn backend(&mut self) -> &mut dyn Backend {
        self.texts.backend()
    }

    /// Holds every tab, this one too, until the mark is removed.
    pub fn mark_replacing(&mut self, id: &str) -> Result<(), Fault> {
        self.backend().set(REPLACING_KEY, id)?;
        self.look_for_hold();
        Ok(())
    }

    /// Has the other tabs start afresh, after this one has removed some documents.
    pub fn start_generation(&mut self, id: &str) {
        if self.backend().set(GENERATION_KEY, id).is_ok() {
            self.hold.generation = Some(id.into());
        }
    }

    /// Ends the hold, unless a replacement is still under way. Every document is then read again.
    pub fn resume(&mut self) {
        if !self.is_held() || is_replacing(self.backend()) {
            return;
        }
        let was_replaced = self.hold.saw_replacing && self.hold.is_outdated(self.texts.backend());
        self.texts.forget(!was_replaced);
        self.hold = Hold::new(self.texts.backend());
        self.changed = self.open.keys().cloned().collect();
        self.open.retain(|key, _| self.texts.is_unsaved(key));
        self.edited.clear();
        self.tell_every_flow();
    }

    pub(super) fn look_for_hold(&mut self) -> bool {
        let (hold, backend) = (&mut self.hold, self.texts.backend());
        hold.saw_replacing |= is_replacing(backend);
        hold.is_held |= hold.saw_replacing || hold.is_outdated(backend);
        hold.is_held
    }
}
