//! What a backup holds and lacks, as shown before it is restored.

use super::{Arrival, Contents, Failure, SaveName, catalog};
use crate::common::{document::DecodeError, time::Timestamp};

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub created_at: Option<Timestamp>,
    pub holds: Vec<Arrival>,
    pub gaps: Vec<Gap>,
}

/// A way in which a restore falls short.
#[derive(Clone, Debug, PartialEq)]
pub enum Gap {
    /// The backup was made while the database could not be read.
    PartialBackup,
    DamagedCollections(Vec<String>),
    DamagedEntries(usize),
    /// Some of what came in is held only in memory.
    NotSaved,
}

impl Preview {
    pub(super) fn of(contents: &Contents) -> Self {
        Self {
            created_at: contents.header.created_at(),
            holds: contents.inventory(),
            gaps: gaps(contents),
        }
    }

    /// What a partial backup lacks was unread and not absent, so it must not be erased here.
    pub fn can_replace(&self) -> bool {
        !self.gaps.contains(&Gap::PartialBackup)
    }
}

/// Leaves out keys that are not ours, and fails unless each of the others can be read in full.
pub(super) fn checked(mut contents: Contents) -> Result<Contents, Failure> {
    let is_collection = |key: &str| contents.collections.iter().any(|it| it.id == key);
    (contents.local).retain(|key, text| is_collection(key) || catalog::is_ours(key, text));
    for (key, text) in &contents.local {
        let check = |name: SaveName| match name.salvage(text).map(|read| read.damage) {
            Ok(None) => Ok(()),
            Ok(Some(path)) => Err(Failure::Save(name, DecodeError::Damaged(path))),
            Err(cause) => Err(Failure::Save(name, cause)),
        };
        catalog::document_at(key).map(check).transpose()?;
    }
    Ok(contents)
}

pub(super) fn gaps(contents: &Contents) -> Vec<Gap> {
    let (titles, entries) = (contents.damaged_titles(), contents.damaged_entries);
    let gaps = [
        contents.header.partial.then_some(Gap::PartialBackup),
        (!titles.is_empty()).then_some(Gap::DamagedCollections(titles)),
        (entries > 0).then_some(Gap::DamagedEntries(entries)),
    ];
    gaps.into_iter().flatten().collect()
}
