//! Works out the tags and ratings that imported puzzles lack, a chunk at a time.

use std::collections::HashSet;

use super::{
    Shelf, ShelfError, Storage,
    stored::{self, CHUNK_PUZZLES, ImportId, Part},
    volume::Volume,
};
use crate::chess::{Puzzle, engine};

/// A few milliseconds each, so this is about as long as a player's question has to wait.
const PUZZLES_BETWEEN_PAUSES: usize = 2;

impl<S: Storage> Shelf<S> {
    /// Annotates one chunk, and says whether there was one left to do.
    pub async fn annotate_some(&self) -> Result<bool, ShelfError> {
        for volume in self.imported().await? {
            let Some(import) = &volume.import else {
                continue;
            };
            let done = self.chunks_with(import, Part::Rows).await?;
            let Some(chunk) = volume.chunks().find(|chunk| !done.contains(chunk)) else {
                continue;
            };
            match self.annotate(&volume, import, chunk).await {
                Err(ShelfError::Damaged) => {}
                outcome => return outcome.map(|()| true),
            }
        }
        Ok(false)
    }

    async fn chunks_with(&self, import: &ImportId, part: Part) -> Result<HashSet<u32>, ShelfError> {
        let prefix = import.part_prefix(part);
        let keys = self.storage.keys(&prefix).await?;
        Ok(keys
            .iter()
            .filter_map(|key| key.strip_prefix(&prefix)?.parse().ok())
            .collect())
    }

    async fn annotate(
        &self,
        volume: &Volume,
        import: &ImportId,
        chunk: u32,
    ) -> Result<(), ShelfError> {
        let mut rows = self.rows(volume, chunk).await?.to_vec();
        let puzzles = self.puzzles(volume, chunk, 0..CHUNK_PUZZLES).await?;
        let mut tags = self.stored_tags(import).await?;
        let bare = rows
            .iter_mut()
            .zip(puzzles)
            .filter(|(row, _)| row.is_bare());
        for (count, (row, definition)) in bare.enumerate() {
            if count % PUZZLES_BETWEEN_PAUSES == 0 {
                self.storage.pause().await?;
            }
            let puzzle = Puzzle::try_from(definition).map_err(|_| ShelfError::Damaged)?;
            let annotation = engine::annotate(&puzzle);
            row.fill_in(&annotation.tags, annotation.rating);
            if puzzle.definition().tags.is_empty() {
                tags.extend(annotation.tags);
            }
        }
        // The collection may have been deleted or replaced meanwhile.
        if self
            .head(&volume.id)
            .await?
            .is_some_and(|head| head.import == *import)
        {
            let changes = vec![
                (import.key(Part::Rows, chunk), Some(stored::encode(&rows))),
                (import.tags_key(), Some(stored::encode(&tags))),
            ];
            self.storage.write(changes).await?;
            let mut cache = self.cache.borrow_mut();
            cache.rows.remove(&(volume.cache_key(), chunk));
            cache.matches = None;
        }
        Ok(())
    }
}
