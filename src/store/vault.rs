//! Reads and writes documents so that nothing is lost, whatever the storage under it does.

use crate::common::document::{DecodeError, Decoded, Document};

/// Unreadable text is copied to this prefix and its key before anything may replace it.
pub const RECOVERED_PREFIX: &str = "triptych:recovered:";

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

/// A stored value that could not be read in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub key: String,
    pub name: &'static str,
    pub cause: String,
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

pub struct Vault<B> {
    backend: B,
    slots: Vec<Slot>,
    damage: Vec<Damage>,
}

impl<B: Backend> Vault<B> {
    pub fn new(backend: B) -> Self {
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
                if let Some(cause) = &decoded.damage {
                    self.keep_damaged(index, D::NAME, cause.clone(), true);
                }
                Change::Stored(decoded)
            }
            Some(Err(DecodeError::Damaged(cause))) => {
                self.keep_damaged(index, D::NAME, cause, false);
                Change::None
            }
            Some(Err(DecodeError::Newer(_))) => {
                self.slots[index].fault = Some(Fault::Newer);
                Change::None
            }
        }
    }

    /// Stores `text`, or holds it in memory and leaves the last good save as it is.
    pub fn write(&mut self, key: &str, text: String) -> Result<(), Fault> {
        let index = self.slot(key);
        let outcome = self
            .may_replace(index)
            .and_then(|()| self.backend.set(key, &text));
        let slot = &mut self.slots[index];
        slot.fault = outcome.err();
        match outcome {
            Ok(()) => (slot.seen, slot.unsaved) = (Some(text), None),
            Err(_) => slot.unsaved = Some(text),
        }
        outcome
    }

    /// Removes `key` at the player's request, whatever it holds.
    pub fn remove(&mut self, key: &str) {
        let index = self.slot(key);
        let fault = self.backend.remove(key).err();
        self.slots[index] = Slot {
            key: key.into(),
            fault,
            ..Slot::default()
        };
    }

    /// Stops all writes to `key`, when something other than its own text shows it to be newer.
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

    pub fn is_all_saved(&self) -> bool {
        self.slots.iter().all(|slot| slot.unsaved.is_none())
    }

    /// Each reason why something is held only in memory, once.
    pub fn faults(&self) -> Vec<Fault> {
        [Fault::Blocked, Fault::Full, Fault::Newer]
            .into_iter()
            .filter(|&fault| self.slots.iter().any(|slot| slot.fault == Some(fault)))
            .collect()
    }

    /// The damage found since the last call.
    pub fn take_damage(&mut self) -> Vec<Damage> {
        std::mem::take(&mut self.damage)
    }

    /// Every key of the origin, other apps' too, and those that are only in memory.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.backend.keys().unwrap_or_default();
        for slot in &self.slots {
            if slot.unsaved.is_some() && !keys.contains(&slot.key) {
                keys.push(slot.key.clone());
            }
        }
        keys
    }

    /// The latest text of `key`, saved or not.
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
        if self.backend.is_as_set(&slot.key) {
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

    fn keep_damaged(&mut self, index: usize, name: &'static str, cause: String, salvaged: bool) {
        let slot = &mut self.slots[index];
        let (key, text) = (slot.key.clone(), slot.seen.clone().unwrap_or_default());
        slot.needs_copy = true;
        self.damage.push(Damage {
            key,
            name,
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
            copy_for_recovery(&mut self.backend, &slot.key, text)?;
            slot.needs_copy = false;
        }
        Ok(())
    }
}

/// The latest copy has the plain recovery key. An earlier one moves to a numbered key.
fn copy_for_recovery(backend: &mut impl Backend, key: &str, text: &str) -> Result<(), Fault> {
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
