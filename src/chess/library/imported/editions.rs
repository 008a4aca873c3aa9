//! Whether a file is a new edition of a collection that is here, and the id to keep it under.

use std::{cmp::Reverse, collections::HashSet};

use super::{Collection, Imported, Storage, stored::Head};
use crate::{
    chess::{
        PuzzleCollection, PuzzleDefinition,
        library::{LibraryError, browse::Chunked, identity, own},
    },
    common::random::stable_hash,
};

/// A larger collection is known by its id alone.
const COMPARED_POSITIONS: usize = 20_000;
/// They are kept in the head, which is read for every question.
const MAX_DROPPED_IDS: usize = 2000;

/// The first positions of a file, and their ids.
#[derive(Default)]
pub(super) struct Positions {
    pub first: String,
    hashes: HashSet<u64>,
    id_hashes: HashSet<u64>,
}

impl Positions {
    pub fn add(&mut self, PuzzleDefinition { id, fen, .. }: &PuzzleDefinition) {
        if self.hashes.is_empty() {
            self.first = fen.into();
        }
        if self.id_hashes.len() < COMPARED_POSITIONS {
            self.hashes.insert(stable_hash(fen.as_bytes()));
            self.id_hashes.insert(stable_hash(id.as_bytes()));
        }
    }

    fn contains(&self, fen: &str) -> bool {
        self.hashes.contains(&stable_hash(fen.as_bytes()))
    }
}

impl<S: Storage> Imported<S> {
    /// The id to keep a file under, and the head of the earlier edition that is there now.
    pub(super) async fn place(
        &self,
        file: &PuzzleCollection,
        positions: &Positions,
        taken_ids: &[String],
    ) -> Result<(String, Option<Head>), LibraryError> {
        // A file never takes the place of what the app has made, not even an export of it.
        let taken_ids = [taken_ids, &[own::MISTAKES, own::COMPOSED].map(String::from)].concat();
        let mut collections = self.readable().await?;
        collections.retain(|collection| !taken_ids.contains(&collection.id));
        // The largest first, so that a study updates its own card and not that of one chapter.
        collections.sort_by_key(|it| Reverse((it.has_id_of(file), it.count())));
        for earlier in collections {
            if earlier.is_earlier_edition_of(file, positions).await? {
                return Ok((earlier.id, Some(earlier.head)));
            }
        }
        let mut id = file.id.clone();
        for copy in 2.. {
            match self.head(&id).await {
                _ if taken_ids.contains(&id) => {}
                // The first release did not note the file's id when it had to use another.
                Ok(Some(head)) if !is_study(&file.id) && is_like(&head, file, positions) => {
                    return Ok((id, Some(head)));
                }
                // Importing its file again is how a damaged collection is mended.
                Ok(None) | Err(LibraryError::Damaged) => break,
                Ok(Some(_)) | Err(LibraryError::Newer) => {}
                Err(error) => return Err(error),
            }
            id = format!("{:.90}-{copy}", file.id);
        }
        Ok((id, None))
    }
}

fn is_study(id: &str) -> bool {
    id.starts_with("lichess-study-")
}

/// An id such as `puzzles` says little by itself.
fn is_like(head: &Head, file: &PuzzleCollection, positions: &Positions) -> bool {
    head.title == file.title || head.first_fen == positions.first
}

/// A browser saves a second download as “Mates (1)”.
fn without_copy_number(title: &str) -> &str {
    let parts = title.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    match parts {
        Some((name, number)) if number.parse::<u8>().is_ok() => name.trim_end(),
        _ => title,
    }
}

impl<S: Storage> Collection<'_, S> {
    fn file_id(&self) -> &str {
        self.head.file_id.as_ref().unwrap_or(&self.id)
    }

    fn has_id_of(&self, file: &PuzzleCollection) -> bool {
        self.id == file.id || self.file_id() == file.id
    }

    async fn is_earlier_edition_of(
        &self,
        file: &PuzzleCollection,
        positions: &Positions,
    ) -> Result<bool, LibraryError> {
        let (title, count) = (&self.head.title, self.count());
        let needed = match (is_study(&file.id), self.has_id_of(file)) {
            (false, true) => return Ok(is_like(&self.head, file, positions)),
            // One chapter that is saved alone has the id of its study, and must not replace it.
            (true, true) => count / 2 + 1,
            // The first release kept a study under a digest of its puzzles.
            (true, false) if !is_study(self.file_id()) && title.starts_with(&file.title) => {
                count / 2 + 1
            }
            // With only a title to go by, nothing may be lost.
            (false, false)
                if identity::is_digest(&file.id)
                    && without_copy_number(title) == without_copy_number(&file.title) =>
            {
                count
            }
            _ => return Ok(false),
        };
        match self.positions_among(positions).await {
            Err(LibraryError::Damaged) => Ok(self.has_id_of(file)),
            kept => Ok(kept? >= needed),
        }
    }

    /// The ids of this edition and of earlier ones that the file lacks, as far as can be told.
    pub(super) async fn ids_not_among(
        &self,
        file: &Positions,
    ) -> Result<Vec<String>, LibraryError> {
        if file.id_hashes.len().max(self.count() as usize) >= COMPARED_POSITIONS {
            return Ok(Vec::new());
        }
        let mut ids = self.head.dropped_ids.clone();
        for chunk in self.chunks() {
            match self.rows(chunk).await {
                Err(LibraryError::Damaged) => {}
                rows => ids.extend(rows?.iter().map(|row| row.id.clone())),
            }
        }
        ids.retain(|id| !file.id_hashes.contains(&stable_hash(id.as_bytes())));
        ids.truncate(MAX_DROPPED_IDS);
        Ok(ids)
    }

    async fn positions_among(&self, positions: &Positions) -> Result<u32, LibraryError> {
        let mut kept = 0;
        if self.count() as usize <= COMPARED_POSITIONS {
            for chunk in self.chunks() {
                let puzzles = self.all_puzzles(chunk).await?;
                kept += (puzzles.iter().filter(|it| positions.contains(&it.fen))).count() as u32;
            }
        }
        Ok(kept)
    }
}
