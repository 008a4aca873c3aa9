//! Opens a collection and reads its chunks, wherever it comes from.

use std::{collections::BTreeSet, ops::Range, rc::Rc};

use serde::Deserialize;

use super::{
    Shelf, ShelfError, Storage,
    rows::Row,
    stored::{self, CHUNK_PUZZLES, HEADS, Head, ImportId, Part},
};
use crate::{
    chess::{
        PuzzleCollection, PuzzleDefinition,
        library::query::{ExportFormat, Found, Summary},
    },
    common::sorting::Sorting,
};

const CATALOGUE: &str = "puzzles/chess-index.json";
/// The rows of 200,000 puzzles, in some 30 MB.
const MAX_CACHED_CHUNKS: usize = 400;

/// A collection that can be opened. The catalogue of bundled ones is a list of these.
#[derive(Clone, Deserialize)]
pub struct Volume {
    pub id: String,
    pub title: String,
    pub description: String,
    pub count: u32,
    #[serde(skip)]
    pub import: Option<ImportId>,
}

impl Volume {
    fn imported(id: &str, head: Head) -> Self {
        Self {
            id: id.into(),
            title: head.own_title.unwrap_or(head.title),
            description: head.description,
            count: head.count,
            import: Some(head.import),
        }
    }

    pub fn chunks(&self) -> Range<u32> {
        0..self.count.div_ceil(CHUNK_PUZZLES)
    }

    /// Changes when the collection is imported again.
    pub fn cache_key(&self) -> String {
        self.import
            .as_ref()
            .map_or_else(|| self.id.clone(), ImportId::prefix)
    }

    fn into_summary(self, tags: Vec<String>) -> Summary {
        Summary {
            id: self.id,
            title: self.title,
            description: self.description,
            count: self.count,
            imported: self.import.is_some(),
            tags,
        }
    }
}

impl<S: Storage> Shelf<S> {
    /// The bundled collections, easiest first, and then the imported ones, newest first.
    pub async fn collections(&self) -> Result<Vec<Summary>, ShelfError> {
        let bundled = self.catalogue().await?.to_vec();
        let (mut volumes, mut unreadable) = (bundled, Vec::new());
        for (id, head) in self.heads().await? {
            match head {
                Ok(head) => volumes.push(Volume::imported(&id, head)),
                // Listed all the same, so that the player learns of it and can delete it.
                Err(error) => unreadable.push(Summary {
                    title: id.clone(),
                    id,
                    description: format!("This cannot be opened: {error}."),
                    imported: true,
                    ..Summary::default()
                }),
            }
        }
        let summaries = volumes
            .into_iter()
            .map(|volume| volume.into_summary(Vec::new()));
        Ok(summaries.chain(unreadable).collect())
    }

    pub async fn collection(&self, id: &str) -> Result<Option<Summary>, ShelfError> {
        let Some(volume) = self.open(id).await? else {
            return Ok(None);
        };
        let tags = match &volume.import {
            Some(import) => self.stored_tags(import).await?,
            None => {
                let puzzles = self.bundled(&volume).await?;
                puzzles
                    .iter()
                    .flat_map(|puzzle| &puzzle.tags)
                    .cloned()
                    .collect()
            }
        };
        Ok(Some(volume.into_summary(tags.into_iter().collect())))
    }

    /// The text of one chunk as it was imported, or `None` after the last.
    pub async fn export(
        &self,
        id: &str,
        format: ExportFormat,
        chunk: u32,
    ) -> Result<Option<String>, ShelfError> {
        let volume = self.open(id).await?.ok_or(ShelfError::Gone)?;
        if !volume.chunks().contains(&chunk) {
            return Ok(None);
        }
        let puzzles = self.puzzles(&volume, chunk, 0..CHUNK_PUZZLES).await?;
        let numbered = puzzles.iter().zip(chunk * CHUNK_PUZZLES..);
        let mut text: String = numbered
            .map(|(puzzle, index)| format.puzzle(index, puzzle))
            .collect();
        if chunk + 1 == volume.chunks().end {
            let collection = PuzzleCollection {
                id: volume.id,
                title: volume.title,
                description: volume.description,
                puzzles: Vec::new(),
            };
            text += &format.ending(volume.count, &collection);
        }
        Ok(Some(text))
    }

    pub(super) async fn open(&self, id: &str) -> Result<Option<Volume>, ShelfError> {
        let catalogue = self.catalogue().await?;
        if let Some(volume) = catalogue.iter().find(|volume| volume.id == id) {
            return Ok(Some(volume.clone()));
        }
        Ok(self.head(id).await?.map(|head| Volume::imported(id, head)))
    }

    pub(super) async fn catalogue(&self) -> Result<Rc<[Volume]>, ShelfError> {
        if let Some(catalogue) = &self.cache.borrow().catalogue {
            return Ok(catalogue.clone());
        }
        let catalogue: Rc<[Volume]> = stored::decode(&self.storage.fetch(CATALOGUE).await?)?;
        self.cache.borrow_mut().catalogue = Some(catalogue.clone());
        Ok(catalogue)
    }

    pub(super) async fn imported(&self) -> Result<Vec<Volume>, ShelfError> {
        let heads = self.heads().await?.into_iter();
        Ok(heads
            .filter_map(|(id, head)| Some(Volume::imported(&id, head.ok()?)))
            .collect())
    }

    pub(super) async fn head(&self, id: &str) -> Result<Option<Head>, ShelfError> {
        let text = self.storage.get(&Head::key(id)).await?;
        text.as_deref().map(Head::decode).transpose()
    }

    /// Newest first.
    pub(super) async fn heads(
        &self,
    ) -> Result<Vec<(String, Result<Head, ShelfError>)>, ShelfError> {
        let mut heads = Vec::new();
        for key in self.storage.keys(HEADS).await? {
            if let Some(text) = self.storage.get(&key).await? {
                heads.push((key[HEADS.len()..].to_owned(), Head::decode(&text)));
            }
        }
        heads.order_by_key(|(_, head)| {
            std::cmp::Reverse(head.as_ref().ok().map(|h| h.import.time()))
        });
        Ok(heads)
    }

    /// Tags only help to filter, so a collection opens even if they are lost.
    pub(super) async fn stored_tags(
        &self,
        import: &ImportId,
    ) -> Result<BTreeSet<String>, ShelfError> {
        let text = self.storage.get(&import.tags_key()).await?;
        Ok(stored::decode(&text.unwrap_or_default()).unwrap_or_default())
    }

    pub(super) async fn rows(&self, volume: &Volume, chunk: u32) -> Result<Rc<[Row]>, ShelfError> {
        let key = (volume.cache_key(), chunk);
        if let Some(rows) = self.cache.borrow().rows.get(&key) {
            return Ok(rows.clone());
        }
        let rows: Rc<[Row]> = match &volume.import {
            Some(import) => {
                self.storage.pause().await?;
                let text = match self.storage.get(&import.key(Part::Rows, chunk)).await? {
                    None => self.storage.get(&import.key(Part::BareRows, chunk)).await?,
                    text => text,
                };
                stored::decode(&text.ok_or(ShelfError::Damaged)?)?
            }
            None => {
                let puzzles = self.puzzles(volume, chunk, 0..CHUNK_PUZZLES).await?;
                puzzles
                    .iter()
                    .map(|puzzle| Row::of(puzzle, false))
                    .collect()
            }
        };
        let cached = &mut self.cache.borrow_mut().rows;
        if cached.len() >= MAX_CACHED_CHUNKS {
            // Dropping the oldest would let one pass over a huge collection flush everything.
            let of_another = cached.keys().find(|(other, _)| *other != key.0);
            if let Some(dropped) = of_another.or(cached.keys().next_back()).cloned() {
                cached.remove(&dropped);
            }
        }
        cached.insert(key, rows.clone());
        Ok(rows)
    }

    /// The puzzles at `places` within a chunk, as they were imported.
    pub(super) async fn puzzles(
        &self,
        volume: &Volume,
        chunk: u32,
        places: Range<u32>,
    ) -> Result<Vec<PuzzleDefinition>, ShelfError> {
        let Some(import) = &volume.import else {
            let puzzles = self.bundled(volume).await?;
            let wanted = puzzles
                .iter()
                .skip((chunk * CHUNK_PUZZLES + places.start) as usize);
            return Ok(wanted.take(places.len()).cloned().collect());
        };
        let text = self.storage.get(&import.key(Part::Puzzles, chunk)).await?;
        let text = text.ok_or(ShelfError::Damaged)?;
        let wanted = text.lines().skip(places.start as usize);
        wanted.take(places.len()).map(stored::decode).collect()
    }

    pub(super) async fn found(&self, volume: &Volume, index: u32) -> Result<Found, ShelfError> {
        let (chunk, place) = (index / CHUNK_PUZZLES, index % CHUNK_PUZZLES);
        let rows = self.rows(volume, chunk).await?;
        let puzzle = self.puzzles(volume, chunk, place..place + 1).await?.pop();
        let (row, puzzle) = rows
            .get(place as usize)
            .zip(puzzle)
            .ok_or(ShelfError::Damaged)?;
        self.cache.borrow_mut().recent_chunk = chunk;
        Ok(Found {
            collection_id: volume.id.clone(),
            collection_title: volume.title.clone(),
            index,
            count: volume.count,
            definition: row.enrich(puzzle),
        })
    }

    async fn bundled(&self, volume: &Volume) -> Result<Rc<[PuzzleDefinition]>, ShelfError> {
        if let Some(puzzles) = self.cache.borrow().bundled.get(&volume.id) {
            return Ok(puzzles.clone());
        }
        let text = self
            .storage
            .fetch(&format!("puzzles/chess/{}.json", volume.id))
            .await?;
        let puzzles: Rc<[_]> = stored::decode::<PuzzleCollection>(&text)?.puzzles.into();
        self.cache
            .borrow_mut()
            .bundled
            .insert(volume.id.clone(), puzzles.clone());
        Ok(puzzles)
    }
}
