//! Works out, a piece at a time, what imported collections lack: tags, ratings and counts.

use super::{
    Collection, Imported, Storage, Write,
    counts::BLOCK_CHUNKS,
    stored::{self, Part},
};
use crate::chess::{
    Puzzle, engine,
    library::{LibraryError, browse::Chunked},
};

/// A few milliseconds each, so this is about as long as a player's question has to wait.
const PUZZLES_BETWEEN_PAUSES: usize = 2;

impl<S: Storage> Imported<S> {
    /// Does one piece of the work, and says whether there was one left to do.
    pub async fn annotate_some(&self) -> Result<bool, LibraryError> {
        for collection in self.readable().await? {
            match collection.annotate_some().await {
                Ok(false) | Err(LibraryError::Damaged) => {}
                outcome => return outcome,
            }
        }
        Ok(false)
    }
}

impl<S: Storage> Collection<'_, S> {
    async fn annotate_some(&self) -> Result<bool, LibraryError> {
        if self.count_some().await? {
            return Ok(true);
        }
        let finished = self.stored_numbers(Part::Rows).await?;
        match self.chunks().find(|chunk| !finished.contains(chunk)) {
            Some(chunk) => self.annotate(chunk).await.map(|()| true),
            None => Ok(false),
        }
    }

    async fn annotate(&self, chunk: u32) -> Result<(), LibraryError> {
        let (mut rows, _) = self.stored_rows(chunk).await?;
        let puzzles = self.all_puzzles(chunk).await?;
        let mut tags = self.tags().await?;
        let bare = (rows.iter_mut().zip(puzzles)).filter(|(row, _)| row.is_bare());
        for (count, (row, definition)) in bare.enumerate() {
            if count % PUZZLES_BETWEEN_PAUSES == 0 {
                self.library.storage.pause().await?;
            }
            let puzzle = Puzzle::try_from(definition).map_err(|_| LibraryError::Damaged)?;
            let annotation = engine::annotate(&puzzle);
            row.fill_in(&annotation.tags, annotation.rating);
            if puzzle.definition().tags.is_empty() {
                tags.extend(annotation.tags);
            }
        }
        let import = &self.head.import;
        let changes = vec![
            Write::Put(import.key(Part::Rows, chunk), stored::encode(&rows)),
            Write::Put(import.tags_key(), stored::encode(&tags)),
        ];
        self.write(changes).await?;
        {
            let mut cache = self.library.cache.borrow_mut();
            cache.forget_bare_rows(import, chunk);
            cache.matches = None;
        }
        self.update_counts(chunk / BLOCK_CHUNKS).await
    }
}
