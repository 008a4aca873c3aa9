//! One imported collection, read a chunk at a time.

use std::{collections::BTreeSet, ops::Range, rc::Rc};

use super::{
    Imported, Storage, Write,
    stored::{self, CHUNK_PUZZLES, Head, Part},
};
use crate::chess::{
    PuzzleCollection, PuzzleDefinition,
    library::{
        LibraryError,
        browse::{self, Chunked},
        markdown,
        query::{ExportFormat, Filter, Found, Listing, Origin, Pick, Summary, Window},
        rows::Row,
    },
};

pub struct Collection<'a, S> {
    pub(super) library: &'a Imported<S>,
    pub(super) id: String,
    pub(super) head: Head,
}

impl<'a, S: Storage> Collection<'a, S> {
    pub(super) fn new(library: &'a Imported<S>, id: String, head: Head) -> Self {
        Self { library, id, head }
    }

    pub async fn summary_with_tags(&self) -> Result<Summary, LibraryError> {
        Ok(Summary {
            tags: self.tags().await?.into_iter().collect(),
            ..self.summary()
        })
    }

    pub async fn find(&self, pick: &Pick, filter: &Filter) -> Result<Option<Found>, LibraryError> {
        browse::find(self, pick, filter).await
    }

    pub async fn list(&self, filter: &Filter, window: &Window) -> Result<Listing, LibraryError> {
        browse::list(self, filter, window).await
    }

    /// The text of one chunk as it was imported, or `None` after the last.
    pub async fn export(
        &self,
        format: ExportFormat,
        chunk: u32,
    ) -> Result<Option<String>, LibraryError> {
        if !self.chunks().contains(&chunk) {
            return Ok(None);
        }
        let about = PuzzleCollection {
            id: self.id.clone(),
            title: self.head.shown_title().into(),
            description: self.head.description.clone(),
            puzzles: Vec::new(),
        };
        let puzzles = self.all_puzzles(chunk).await?;
        let numbered = self.places(chunk).zip(&puzzles);
        let mut text: String = numbered
            .map(|(index, puzzle)| format.puzzle(index, puzzle, &about))
            .collect();
        if chunk + 1 == self.chunks().end {
            text += &format.ending(self.head.count, &about);
        }
        Ok(Some(text))
    }

    pub(super) fn summary(&self) -> Summary {
        Summary {
            id: self.id.clone(),
            title: self.head.shown_title().into(),
            description: markdown::parse(&self.head.description),
            count: self.head.count,
            origin: Origin::Imported(self.head.added()),
            tags: Vec::new(),
            dropped_ids: self.head.dropped_ids.clone(),
        }
    }

    /// Tags only help to filter, so a collection opens even if they are lost.
    pub(super) async fn tags(&self) -> Result<BTreeSet<String>, LibraryError> {
        let key = self.head.import.tags_key();
        let text = self.library.storage.get(&key).await?;
        Ok(stored::decode(&text.unwrap_or_default()).unwrap_or_default())
    }

    /// The numbers under which a part is stored.
    pub(super) async fn stored_numbers(&self, part: Part) -> Result<BTreeSet<u32>, LibraryError> {
        let prefix = self.head.import.part_prefix(part);
        let keys = self.library.storage.keys(&prefix).await?;
        let number = |key: &String| key.strip_prefix(&prefix)?.parse().ok();
        Ok(keys.iter().filter_map(number).collect())
    }

    /// A chunk's rows from storage, and which part held them.
    pub(super) async fn stored_rows(&self, chunk: u32) -> Result<(Vec<Row>, Part), LibraryError> {
        self.library.storage.pause().await?;
        for part in [Part::Rows, Part::BareRows] {
            let key = self.head.import.key(part, chunk);
            if let Some(text) = self.library.storage.get(&key).await? {
                let rows: Vec<Row> = stored::decode(&text)?;
                let is_whole = rows.len() == self.places(chunk).len();
                return is_whole
                    .then_some((rows, part))
                    .ok_or(LibraryError::Damaged);
            }
        }
        Err(LibraryError::Damaged)
    }

    /// A chunk's puzzles as they were imported.
    pub(super) async fn all_puzzles(
        &self,
        chunk: u32,
    ) -> Result<Vec<PuzzleDefinition>, LibraryError> {
        self.puzzles(chunk, 0..self.places(chunk).len()).await
    }

    /// Writes nothing if the collection has been deleted or replaced since it was opened.
    pub(super) async fn write(&self, changes: Vec<Write>) -> Result<(), LibraryError> {
        match self.library.head(&self.id).await? {
            Some(head) if head.import == self.head.import => {
                Ok(self.library.storage.write(changes).await?)
            }
            _ => Ok(()),
        }
    }

    async fn puzzles(
        &self,
        chunk: u32,
        lines: Range<usize>,
    ) -> Result<Vec<PuzzleDefinition>, LibraryError> {
        let key = self.head.import.key(Part::Puzzles, chunk);
        let text = self.library.storage.get(&key).await?.unwrap_or_default();
        let wanted = text.lines().skip(lines.start).take(lines.len());
        let puzzles: Vec<_> = wanted.map(stored::decode).collect::<Result<_, _>>()?;
        let is_whole = puzzles.len() == lines.len();
        is_whole.then_some(puzzles).ok_or(LibraryError::Damaged)
    }
}

impl<S: Storage> Chunked for Collection<'_, S> {
    fn id(&self) -> &str {
        &self.id
    }

    fn count(&self) -> u32 {
        self.head.count
    }

    fn chunk_size(&self) -> u32 {
        CHUNK_PUZZLES
    }

    fn recent_chunk(&self) -> u32 {
        self.library.cache.borrow().recent_chunk
    }

    async fn rows(&self, chunk: u32) -> Result<Rc<[Row]>, LibraryError> {
        let (cache, import) = (&self.library.cache, &self.head.import);
        if let Some(rows) = cache.borrow().rows(import, chunk) {
            return Ok(rows);
        }
        let rows: Rc<[Row]> = self.stored_rows(chunk).await?.0.into();
        cache.borrow_mut().keep_rows(import, chunk, rows.clone());
        Ok(rows)
    }

    async fn count_matches(&self, filter: &Filter) -> Result<Vec<u32>, LibraryError> {
        let (cache, import) = (&self.library.cache, &self.head.import);
        if let Some((last_import, last_filter, matches)) = &cache.borrow().matches
            && (last_import, last_filter) == (import, filter)
        {
            return Ok(matches.clone());
        }
        let matches = self.matches_by_counts(filter).await?;
        cache.borrow_mut().matches = Some((import.clone(), filter.clone(), matches.clone()));
        Ok(matches)
    }

    async fn puzzle(&self, index: u32) -> Result<Found, LibraryError> {
        let (chunk, place) = (index / CHUNK_PUZZLES, (index % CHUNK_PUZZLES) as usize);
        let rows = self.rows(chunk).await?;
        let puzzle = self.puzzles(chunk, place..place + 1).await?.pop();
        let (row, puzzle) = rows.get(place).zip(puzzle).ok_or(LibraryError::Damaged)?;
        self.library.cache.borrow_mut().recent_chunk = chunk;
        Ok(Found {
            collection_id: self.id.clone(),
            collection_title: self.head.shown_title().into(),
            index,
            count: self.head.count,
            definition: row.enrich(puzzle),
        })
    }
}
