//! Works out the tags and ratings that imported puzzles lack, a chunk at a time.

use super::{
    Shelf, ShelfError, Storage,
    stored::{self, CHUNK_PUZZLES, ImportId, Part},
    volume::{Volume, add_tag},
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
            let Some(chunk) = self.first_bare_chunk(&volume, import).await? else {
                continue;
            };
            match self.annotate(&volume, import, chunk).await {
                Err(ShelfError::Damaged) => {}
                outcome => return outcome.map(|()| true),
            }
        }
        Ok(false)
    }

    async fn first_bare_chunk(
        &self,
        volume: &Volume,
        import: &ImportId,
    ) -> Result<Option<u32>, ShelfError> {
        let prefix = import.part_prefix(Part::Rows);
        let mut done = vec![false; volume.chunks().len()];
        for key in self.storage.keys(&prefix).await? {
            let chunk = key
                .strip_prefix(&prefix)
                .and_then(|chunk| chunk.parse::<u32>().ok());
            if let Some(done) = chunk.and_then(|chunk| done.get_mut(chunk as usize)) {
                *done = true;
            }
        }
        Ok(volume.chunks().find(|&chunk| !done[chunk as usize]))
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
                annotation
                    .tags
                    .iter()
                    .for_each(|tag| add_tag(&mut tags, tag));
            }
        }
        // The collection may have been deleted or replaced meanwhile.
        if self
            .head(&volume.id)
            .await?
            .is_some_and(|head| head.import == *import)
        {
            let changes = vec![
                (
                    import.key(Part::Rows, chunk),
                    Some(stored::encode_rows(&rows)),
                ),
                (import.tags_key(), Some(stored::encode_tags(&tags))),
            ];
            self.storage.write(changes).await?;
            let mut cache = self.cache.borrow_mut();
            cache.keep_rows(volume.cache_key(), chunk, rows.into());
            cache.matches = None;
        }
        Ok(())
    }
}
