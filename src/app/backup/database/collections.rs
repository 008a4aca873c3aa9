//! Where each of a backup's chess collections goes: onto its like here, or beside what is here.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::growing::Growth;
use crate::{
    app::{
        backup::{BackupError, Collection, Mode, Plan, Staged},
        failure::Cancelled,
    },
    chess::library::{
        ImportId, LibraryError,
        imported::stored::{self, DATA, HEADS, Head},
    },
    common::{
        database::{Database, Write},
        random::stable_hash,
    },
};

/// For each sound chunk, how many puzzles it has and the sum of their hashes.
#[derive(Default)]
pub(super) struct Chunks(BTreeMap<String, (u64, u64)>);

impl Chunks {
    pub fn add(&mut self, key: String, text: &str) {
        /// What progress depends on. Releases can differ in the rest, for one and the same file.
        #[derive(Deserialize)]
        struct Puzzle {
            id: String,
            fen: String,
        }
        let (mut count, mut sum) = (0, 0_u64);
        if key.contains("/puzzles/") {
            for Puzzle { id, fen } in text.lines().flat_map(serde_json::from_str) {
                count += 1;
                sum = sum.wrapping_add(mixed(&format!("{id} {fen}")));
            }
        }
        self.0.insert(key, (count, sum));
    }

    /// The same for the same puzzles in any order. Nothing unless the collection is whole.
    pub fn digest(&self, head: &Head) -> Option<u64> {
        let (mut count, mut digest) = (0, 0_u64);
        for keys in head.required_keys() {
            let &(puzzles, sum) = keys.iter().find_map(|key| self.0.get(key))?;
            (count, digest) = (count + puzzles, digest.wrapping_add(sum));
        }
        (count == u64::from(head.count)).then_some(digest)
    }
}

/// Sums of plain hashes of texts that differ only at their end can coincide.
fn mixed(text: &str) -> u64 {
    stable_hash(&stable_hash(text.as_bytes()).to_le_bytes())
}

/// A collection on this device that one in the backup may be a copy of.
struct Relative {
    id: String,
    head: Head,
    digest: Option<u64>,
}

#[derive(Default)]
pub(super) struct Placement {
    pub staged: Staged,
    /// The file's imports whose chunks are to be stored, and the import to store each as.
    pub imports: BTreeMap<ImportId, ImportId>,
    /// The file's imports whose puzzles are to be added to a collection that is here.
    pub growths: BTreeMap<ImportId, Growth>,
}

impl Placement {
    pub async fn of(
        database: &impl Database,
        plan: &Plan,
        pause: &impl AsyncFn(usize) -> Result<(), Cancelled>,
    ) -> Result<Self, BackupError> {
        let mut held = BTreeMap::new();
        for (key, text) in database.entries(HEADS).await? {
            held.insert(key[HEADS.len()..].to_owned(), Head::decode(&text));
        }
        let mut placement = Self::default();
        // A collection whose head is damaged is mended by one with its id, as by an import.
        let mut taken = BTreeSet::from_iter(plan.taken_ids.iter().cloned());
        let in_use = (held.iter()).filter(|(_, head)| !matches!(head, Err(LibraryError::Damaged)));
        taken.extend(in_use.map(|(id, _)| id.clone()));
        let mut kept_imports = BTreeSet::new();

        for incoming in &plan.collections {
            let Ok(mut head) = Head::decode(&incoming.head) else {
                // Nothing shows that its progress is for the puzzles that have its id here.
                let id = free_id(incoming, plan, &taken);
                placement.staged.ids.insert(incoming.id.clone(), id);
                continue;
            };
            let mut relatives = Vec::new();
            for (id, ours) in &held {
                if let Ok(ours) = ours
                    && (ours.import == head.import
                        || (plan.mode == Mode::Merge
                            && ours.count == head.count
                            && file_id(id, ours) == file_id(&incoming.id, &head)))
                {
                    let (id, head) = (id.clone(), ours.clone());
                    let digest = stored_digest(database, &head, pause).await?;
                    relatives.push(Relative { id, head, digest });
                }
            }
            relatives.sort_by_key(|it| it.id != incoming.id);
            if plan.mode == Mode::Merge {
                if placement.join_twin(incoming, &head, &relatives) {
                    continue;
                }
                if let Some(Ok(ours)) = held.get(&incoming.id)
                    && Growth::applies(&incoming.id, ours, &head)
                    && let Some((here, there)) = stored_digest(database, ours, pause)
                        .await?
                        .zip(incoming.digest)
                    && let Some(growth) = Growth::new(&incoming.id, ours, here.wrapping_add(there))
                {
                    placement.growths.insert(head.import, growth);
                    (placement.staged.ids).insert(incoming.id.clone(), incoming.id.clone());
                    continue;
                }
                let id = free_id(incoming, plan, &taken);
                taken.insert(id.clone());
                if id != incoming.id {
                    head.file_id = Some(file_id(&incoming.id, &head).into());
                }
                placement.staged.ids.insert(incoming.id.clone(), id);
            }
            kept_imports.extend(placement.add(incoming, head, &relatives));
        }

        if plan.mode == Mode::Replace {
            let batch = &mut placement.staged.commit.batch;
            batch.insert(0, Write::DeletePrefix(HEADS.into()));
            // What is damaged in the backup stays as it is here.
            for damaged in plan.collections.iter().filter(|it| it.digest.is_none()) {
                let key = Head::key(&damaged.id);
                batch.extend(database.get(&key).await?.map(|text| Write::Put(key, text)));
                let head = held.remove(&damaged.id).and_then(Result::ok);
                kept_imports.extend(head.map(|head| head.import));
            }
            let keys = database.keys(DATA).await?;
            let stored: BTreeSet<_> = keys.iter().filter_map(|it| ImportId::of_key(it)).collect();
            let unused = stored.difference(&kept_imports);
            batch.extend(unused.map(|import| Write::DeletePrefix(import.prefix())));
        }
        Ok(placement)
    }

    /// Says whether this device has the same collection, with the same puzzles.
    fn join_twin(&mut self, incoming: &Collection, head: &Head, relatives: &[Relative]) -> bool {
        let is_twin = |ours: &&Relative| {
            let has_same_puzzles = match ours.digest.zip(incoming.digest) {
                Some((ours, theirs)) => ours == theirs,
                None => ours.head.import == head.import,
            };
            has_same_puzzles
                && file_id(&ours.id, &ours.head) == file_id(&incoming.id, head)
                && !self.staged.ids.values().any(|id| *id == ours.id)
        };
        let Some(twin) = relatives.iter().find(is_twin) else {
            return false;
        };
        self.staged.ids.insert(incoming.id.clone(), twin.id.clone());
        if twin.digest.is_none() && incoming.digest.is_some() {
            (self.imports).insert(head.import.clone(), head.import.clone());
        }
        if twin.head.own_title.is_none() && head.own_title.is_some() {
            let mut renamed = twin.head.clone();
            renamed.own_title = head.own_title.clone();
            self.put(&twin.id, &renamed);
        }
        true
    }

    /// Gives the import that will hold its puzzles, unless it is damaged and so left out.
    fn add(
        &mut self,
        incoming: &Collection,
        mut head: Head,
        ours: &[Relative],
    ) -> Option<ImportId> {
        let (digest, import) = (incoming.digest?, head.import.clone());
        let sharing = ours.iter().find(|it| it.head.import == import);
        let stored = sharing.and_then(|it| it.digest);
        if stored != Some(digest) {
            // Staging may not change the puzzles of a collection that is here.
            if stored.is_some() {
                head.import = ImportId::new(import.time()?, digest as u32);
            }
            self.imports.insert(import, head.import.clone());
        }
        let id = self.staged.ids.get(&incoming.id).unwrap_or(&incoming.id);
        self.put(&id.clone(), &head);
        self.staged.new_collections += 1;
        Some(head.import)
    }

    fn put(&mut self, id: &str, head: &Head) {
        (self.staged.commit.batch).push(Write::Put(Head::key(id), head.encode()));
    }
}

/// The id that a collection would have, if that had been free.
fn file_id<'a>(id: &'a str, head: &'a Head) -> &'a str {
    head.file_id.as_deref().unwrap_or(id)
}

/// Its own, or else one that is the same on every device and at every merge.
fn free_id(incoming: &Collection, plan: &Plan, taken: &BTreeSet<String>) -> String {
    let mut id = incoming.id.clone();
    let mut suffix = (incoming.digest).unwrap_or_else(|| mixed(&incoming.head)) as u32;
    let is_anothers = |id: &str| id != incoming.id && plan.collections.iter().any(|it| it.id == id);
    while taken.contains(&id) || is_anothers(&id) {
        id = format!("{:.90}-{suffix:08x}", incoming.id);
        suffix = suffix.wrapping_add(1);
    }
    id
}

async fn stored_digest(
    database: &impl Database,
    head: &Head,
    pause: &impl AsyncFn(usize) -> Result<(), Cancelled>,
) -> Result<Option<u64>, BackupError> {
    let mut chunks = Chunks::default();
    for key in head.required_keys().flatten() {
        pause(0).await?;
        let text = database.get(&key).await?;
        if let Some(text) = text.filter(|text| stored::validate(&key, text).is_ok()) {
            chunks.add(key, &text);
        }
    }
    Ok(chunks.digest(head))
}
