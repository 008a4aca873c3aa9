//! Adding puzzles to one of the app's [own](crate::chess::library::own) collections.

use std::collections::HashSet;

use super::{
    Imported, Storage, Write,
    importing::Chunker,
    stored::{Head, Version},
};
use crate::chess::{
    PuzzleDefinition,
    library::{
        LibraryError,
        browse::Chunked,
        import::defaults,
        own::{Edition, KeepError, MOST_PUZZLES},
    },
};

impl<S: Storage> Imported<S> {
    /// Puts at the end each puzzle whose id is new. No other tab may be adding meanwhile.
    pub async fn append(
        &self,
        id: &str,
        puzzles: Vec<PuzzleDefinition>,
        edition: Edition,
    ) -> Result<(), KeepError> {
        let changes = self.changes_to_append(id, puzzles, edition).await?;
        Ok(self.storage.write(changes).await?)
    }

    /// Empty if there is no such collection.
    pub async fn puzzles_of(&self, id: &str) -> Result<Vec<PuzzleDefinition>, LibraryError> {
        let mut puzzles = Vec::new();
        if let Some(collection) = self.collection(id).await? {
            for chunk in collection.chunks() {
                puzzles.extend(collection.all_puzzles(chunk).await?);
            }
        }
        Ok(puzzles)
    }

    /// A chunk never changes, so the whole collection is written under a new import.
    pub async fn changes_to_append(
        &self,
        id: &str,
        mut added: Vec<PuzzleDefinition>,
        edition: Edition,
    ) -> Result<Vec<Write>, KeepError> {
        if added.is_empty() {
            return Ok(Vec::new());
        }
        let mut puzzles = self.puzzles_of(id).await?;
        let mut ids: HashSet<String> = puzzles.iter().map(|it| it.id.clone()).collect();
        added.retain(|puzzle| ids.insert(puzzle.id.clone()));
        if added.is_empty() {
            return Ok(Vec::new());
        }
        for mut puzzle in added {
            if puzzle.title.is_empty() {
                puzzle.title = defaults::puzzle_title(puzzles.len() + 1);
            }
            puzzles.push(puzzle);
        }
        if puzzles.len() > MOST_PUZZLES {
            return Err(KeepError::TooMany);
        }
        let mut chunker = Chunker::new(&edition.import);
        let batches = puzzles.iter().filter_map(|it| chunker.add(it, false));
        let mut changes: Vec<Write> = batches.flatten().collect();
        changes.extend(chunker.finish());
        let mut head = Head {
            version: Version::default(),
            title: edition.title,
            own_title: None,
            description: edition.description,
            count: puzzles.len() as u32,
            import: edition.import,
            first_fen: puzzles[0].fen.clone(),
            file_id: None,
            first_import: None,
            previous_import: None,
            dropped_ids: Vec::new(),
            extra: Default::default(),
        };
        if let Some(earlier) = self.head(id).await? {
            // A board may be halfway through reading the last edition, so only the one before goes.
            if let Some(stale) = &earlier.previous_import {
                changes.extend(self.release(id, stale).await?);
            }
            head.first_import = earlier.first_import.or(Some(earlier.import.clone()));
            head.previous_import = Some(earlier.import);
            (head.own_title, head.extra) = (earlier.own_title, earlier.extra);
        }
        changes.push(Write::Put(Head::key(id), head.encode()));
        Ok(changes)
    }
}
