//! Changing many keys of localStorage as one, so that the change can be undone even after a kill.
//!
//! The values from before wait in the database, in an entry that the restore's one commit removes.
//! So an entry that is still there means that the restore did not happen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Texts;
use crate::{
    app::saves::{Backend, Fault, GENERATION_KEY},
    common::database::Write,
};

const UNDO_PREFIX: &str = "restore/";

/// What each of some keys is to hold.
#[derive(Serialize, Deserialize)]
pub(super) struct Values(BTreeMap<String, Option<String>>);

impl Values {
    /// `incoming` in place of everything under `keys`, as the generation `id`.
    pub fn replacing(keys: impl Iterator<Item = String>, incoming: Texts, id: &str) -> Self {
        let mut values: BTreeMap<_, _> = keys.map(|key| (key, None)).collect();
        values.extend(incoming.into_iter().map(|(key, text)| (key, Some(text))));
        values.insert(GENERATION_KEY.into(), Some(id.into()));
        Self(values)
    }

    /// What the same keys hold now.
    pub fn before(&self, storage: &dyn Backend) -> Result<Self, Fault> {
        let value = |key: &String| Ok((key.clone(), storage.get(key)?));
        self.0.keys().map(value).collect::<Result<_, _>>().map(Self)
    }

    /// Values that shrink go first, so this fits whenever its outcome does.
    pub fn store(&self, storage: &mut dyn Backend) -> Result<(), Fault> {
        let size = |text: &Option<String>| text.as_ref().map_or(0, |it| it.chars().count() + 1);
        let mut changes = Vec::new();
        for (key, wanted) in &self.0 {
            let held = storage.get(key)?;
            if held != *wanted {
                changes.push((size(wanted) > size(&held), key, wanted));
            }
        }
        changes.sort_by_key(|&(grows, ..)| grows);
        (changes.into_iter()).try_for_each(|(_, key, wanted)| match wanted {
            Some(text) => storage.set(key, text),
            None => storage.remove(key),
        })
    }

    pub fn keep_for_undo(&self, id: &str) -> Vec<Write> {
        let text = serde_json::to_string(self).unwrap_or_default();
        vec![forget_undo(), Write::Put(undo_key(id), text)]
    }
}

pub(super) fn undo_key(id: &str) -> String {
    format!("{UNDO_PREFIX}{id}")
}

pub(super) fn forget_undo() -> Write {
    Write::DeletePrefix(UNDO_PREFIX.into())
}

#[cfg(feature = "engines")]
pub(super) fn is_undo(key: &str) -> bool {
    key.starts_with(UNDO_PREFIX)
}
