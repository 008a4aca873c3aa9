//! Reads and writes stored text so that nothing is lost, whatever the storage under it does.

use super::{Backend, Fault};
use crate::common::document::{DecodeError, Decoded, Document};

/// Unreadable text is copied to this prefix and its key before anything may replace it.
pub const RECOVERED_PREFIX: &str = "triptych:recovered:";

/// A stored value that could not be read in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub key: String,
    pub cause: DecodeError,
    pub text: String,
    pub salvaged: bool,
}

/// What happened to a key since this tab last read or wrote it.
#[derive(Debug, PartialEq)]
pub enum Change<D> {
    None,
    Removed,
    Stored(Decoded<D>),
}

#[derive(Default)]
struct Slot {
    key: String,
    /// What the backend held when last read or written.
    seen: Option<String>,
    /// `seen` is damaged, and has no recovery copy yet.
    needs_copy: bool,
    unsaved: Option<String>,
    fault: Option<Fault>,
}

pub struct Texts {
    backend: Box<dyn Backend>,
    slots: Vec<Slot>,
    damage: Vec<Damage>,
}

impl Texts {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self {
            backend,
            slots: Vec::new(),
            damage: Vec::new(),
        }
    }

    /// Looks at `key` again. Call it before each write, so that a stale tab overwrites nothing.
    pub fn read<D: Document>(&mut self, key: &str) -> Change<D> {
        let index = self.slot(key);
        if !self.refresh(index) {
            return Change::None;
        }
        match self.slots[index].seen.as_deref().map(D::decode) {
            None => Change::Removed,
            Some(Ok(decoded)) => {
                if let Some(path) = &decoded.damage {
                    self.keep_damaged(index, DecodeError::Damaged(path.clone()), true);
                }
                Change::Stored(decoded)
            }
            Some(Err(DecodeError::Newer(_))) => {
                self.slots[index].fault = Some(Fault::Newer);
                Change::None
            }
            Some(Err(cause)) => {
                self.keep_damaged(index, cause, false);
                Change::None
            }
        }
    }

    /// Makes the next [`Texts::read`] give what is stored, even if that has been seen.
    pub fn unread(&mut self, key: &str) {
        let index = self.slot(key);
        if self.slots[index].fault != Some(Fault::Newer) {
            self.slots[index].seen = None;
        }
    }

    /// Stores `text`, unless that fails or the key `after` is unsaved. Then it is held in memory,
    /// and the last good save stays as it is.
    pub fn write(&mut self, key: &str, text: String, after: Option<&str>) {
        let index = self.slot(key);
        let waiting = (self.slots.iter())
            .find(|slot| Some(slot.key.as_str()) == after && slot.unsaved.is_some())
            .and_then(|slot| slot.fault);
        let outcome = self.may_replace(index).and_then(|()| match waiting {
            // The other key may be newer, but this one is not, and must be tried again.
            Some(fault) => Err(fault.min(Fault::Full)),
            None => self.backend.set(key, &text),
        });
        let slot = &mut self.slots[index];
        slot.fault = outcome.err();
        match outcome {
            Ok(()) => (slot.seen, slot.unsaved) = (Some(text), None),
            Err(_) => slot.unsaved = Some(text),
        }
    }

    pub fn remove(&mut self, key: &str) {
        let index = self.slot(key);
        let fault = self.backend.remove(key).err();
        self.slots[index] = Slot {
            key: key.into(),
            fault,
            ..Slot::default()
        };
    }

    pub fn backend(&mut self) -> &mut dyn Backend {
        &mut *self.backend
    }

    /// Forgets all that was seen. Where the stored text has not changed, a key stays marked as
    /// newer, and with `keep_unsaved` so does text that is only in memory.
    pub fn forget(&mut self, keep_unsaved: bool) {
        self.slots.retain(|slot| {
            slot.fault == Some(Fault::Newer) || (keep_unsaved && slot.unsaved.is_some())
        });
        (self.slots).retain(|slot| self.backend.get(&slot.key).is_ok_and(|it| it == slot.seen));
    }

    pub fn mark_newer(&mut self, key: &str) {
        let index = self.slot(key);
        self.refresh(index);
        self.slots[index].fault = Some(Fault::Newer);
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.slots
            .iter()
            .any(|slot| slot.key == key && slot.unsaved.is_some())
    }

    /// The keys and texts that are held only in memory.
    pub fn unsaved(&self) -> Vec<(String, String)> {
        let held = |slot: &Slot| slot.unsaved.clone().map(|text| (slot.key.clone(), text));
        self.slots.iter().filter_map(held).collect()
    }

    pub fn faults(&self) -> Vec<Fault> {
        [Fault::Blocked, Fault::Full, Fault::Newer]
            .into_iter()
            .filter(|&fault| self.slots.iter().any(|slot| slot.fault == Some(fault)))
            .collect()
    }

    pub fn take_damage(&mut self) -> Vec<Damage> {
        std::mem::take(&mut self.damage)
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.backend.keys().unwrap_or_default();
        for slot in &self.slots {
            if slot.unsaved.is_some() && !keys.contains(&slot.key) {
                keys.push(slot.key.clone());
            }
        }
        keys
    }

    pub fn text(&self, key: &str) -> Option<String> {
        let slot = self.slots.iter().find(|slot| slot.key == key);
        slot.and_then(|slot| slot.unsaved.clone())
            .or_else(|| self.backend.get(key).ok()?)
    }

    fn slot(&mut self, key: &str) -> usize {
        self.slots
            .iter()
            .position(|slot| slot.key == key)
            .unwrap_or_else(|| {
                self.slots.push(Slot {
                    key: key.into(),
                    ..Slot::default()
                });
                self.slots.len() - 1
            })
    }

    /// Whether the backend now holds something other than what was last seen.
    fn refresh(&mut self, index: usize) -> bool {
        let slot = &mut self.slots[index];
        if slot.seen.is_some() && self.backend.is_as_set(&slot.key) {
            return false;
        }
        match self.backend.get(&slot.key) {
            Ok(stored) if stored == slot.seen => false,
            Ok(stored) => {
                slot.fault = slot
                    .fault
                    .filter(|&fault| fault == Fault::Full && stored.is_some());
                slot.unsaved = slot.unsaved.take().filter(|_| stored.is_some());
                (slot.seen, slot.needs_copy) = (stored, false);
                true
            }
            Err(fault) => {
                slot.fault = Some(fault);
                false
            }
        }
    }

    fn keep_damaged(&mut self, index: usize, cause: DecodeError, salvaged: bool) {
        let slot = &mut self.slots[index];
        let (key, text) = (slot.key.clone(), slot.seen.clone().unwrap_or_default());
        slot.needs_copy = true;
        self.damage.push(Damage {
            key,
            cause,
            text,
            salvaged,
        });
        self.slots[index].fault = self.may_replace(index).err();
    }

    fn may_replace(&mut self, index: usize) -> Result<(), Fault> {
        let slot = &mut self.slots[index];
        if slot.fault == Some(Fault::Newer) {
            return Err(Fault::Newer);
        }
        if let (true, Some(text)) = (slot.needs_copy, &slot.seen) {
            copy_for_recovery(&mut *self.backend, &slot.key, text)?;
            slot.needs_copy = false;
        }
        Ok(())
    }
}

/// The latest copy has the plain recovery key. An earlier one moves to a numbered key.
fn copy_for_recovery(backend: &mut dyn Backend, key: &str, text: &str) -> Result<(), Fault> {
    let latest = format!("{RECOVERED_PREFIX}{key}");
    if let Some(earlier) = backend.get(&latest)?.filter(|earlier| earlier != text) {
        for number in 1u32.. {
            let numbered = format!("{latest}:{number}");
            if backend.get(&numbered)?.is_none_or(|kept| kept == earlier) {
                backend.set(&numbered, &earlier)?;
                break;
            }
        }
    }
    backend.set(&latest, text)
}
