//! Renaming and deleting a collection, and freeing what unfinished imports left behind.

use std::collections::BTreeSet;

use super::{
    Imported, Storage, Write, games,
    stored::{DATA, Head},
};
use crate::{
    chess::{
        PuzzleDefinition,
        library::{ImportId, LibraryError, own},
    },
    common::time::Timestamp,
};

/// No import takes this long.
const ABANDONED_AFTER_MILLIS: u64 = 6 * 60 * 60 * 1000;

/// Which of the chunks that no collection uses can be removed.
#[derive(Clone, Copy)]
pub enum Sweep {
    /// No import or restore is under way in any tab.
    All,
    /// That cannot be known, so only those of imports that began long before this time.
    Old(Timestamp),
}

impl<S: Storage> Imported<S> {
    /// An empty title brings back the file's own.
    pub async fn rename(&self, id: &str, title: &str) -> Result<(), LibraryError> {
        let mut head = self.head(id).await?.ok_or(LibraryError::Gone)?;
        let title = title.trim().chars().take(PuzzleDefinition::MAX_TITLE_CHARS);
        head.own_title = Some(String::from_iter(title)).filter(|title| !title.is_empty());
        let change = Write::Put(Head::key(id), head.encode());
        Ok(self.storage.write(vec![change]).await?)
    }

    /// The chunks of a collection whose head cannot be read are left for a sweep.
    pub async fn delete(&self, id: &str) -> Result<(), LibraryError> {
        let mut changes = vec![Write::Delete(Head::key(id))];
        if id == own::MISTAKES {
            changes.push(Write::DeletePrefix(games::PREFIX.into()));
        }
        match self.head(id).await {
            Ok(Some(head)) => changes.extend(self.release(id, &head.import).await?),
            Ok(None) | Err(LibraryError::Damaged | LibraryError::Newer) => {}
            Err(error) => return Err(error),
        }
        Ok(self.storage.write(changes).await?)
    }

    /// Frees what was left by imports and restores that the closing of a page cut short.
    pub async fn sweep(&self, sweep: Sweep) -> Result<(), LibraryError> {
        let keys = self.storage.keys(DATA).await?;
        let mut unused: BTreeSet<_> = keys.iter().filter_map(|it| ImportId::of_key(it)).collect();
        for (_, head) in self.heads().await? {
            // A head that cannot be read might point to anything.
            let Ok(head) = head else { return Ok(()) };
            unused.remove(&head.import);
        }
        if let Sweep::Old(now) = sweep {
            let is_old = |time: Timestamp| now.0.abs_diff(time.0) > ABANDONED_AFTER_MILLIS;
            unused.retain(|import| import.time().is_some_and(is_old));
        }
        if unused.is_empty() {
            return Ok(());
        }
        let removals = unused.iter().map(|it| Write::DeletePrefix(it.prefix()));
        Ok(self.storage.write(removals.collect()).await?)
    }

    /// What frees an import's chunks, unless a collection other than `id` uses them, as a restored
    /// copy can.
    pub(super) async fn release(
        &self,
        id: &str,
        import: &ImportId,
    ) -> Result<Option<Write>, LibraryError> {
        let others = self.readable().await?;
        let is_shared = (others.iter()).any(|it| it.id != id && it.head.import == *import);
        Ok((!is_shared).then(|| Write::DeletePrefix(import.prefix())))
    }
}
