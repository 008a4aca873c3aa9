//! Opens a collection and reads its chunks, wherever it comes from.

use std::{ops::Range, rc::Rc};

use serde_json::Value;

use super::{
    Shelf, ShelfError, Storage, bundled,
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

/// A collection that can be opened. The catalogue of bundled ones is a list of these.
#[derive(Clone)]
pub struct Volume {
    pub id: String,
    pub title: String,
    pub description: String,
    pub count: u32,
    pub import: Option<ImportId>,
}

impl Volume {
    fn listed(entry: &Value) -> Option<Self> {
        let text = |name| entry.get(name)?.as_str().map(String::from);
        Some(Self {
            id: text("id")?,
            title: text("title")?,
            description: text("description")?,
            count: entry.get("count")?.as_u64()?.try_into().ok()?,
            import: None,
        })
    }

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

fn read_catalogue(text: &str) -> Result<Rc<[Volume]>, ShelfError> {
    let mut volumes = Vec::new();
    for entry in stored::parse(text)?.as_array().ok_or(ShelfError::Damaged)? {
        volumes.push(Volume::listed(entry).ok_or(ShelfError::Damaged)?);
    }
    Ok(volumes.into())
}

/// Adds a tag to a list that is in order and has no repeats.
pub(super) fn add_tag(tags: &mut Vec<String>, tag: &String) {
    if let Err(place) = tags.binary_search(tag) {
        tags.insert(place, tag.clone());
    }
}

impl<S: Storage> Shelf<S> {
    /// The bundled collections, easiest first, and then the imported ones, newest first.
    pub async fn collections(&self) -> Result<Vec<Summary>, ShelfError> {
        let (mut summaries, mut unreadable) = (Vec::new(), Vec::new());
        for volume in self.catalogue().await?.iter() {
            summaries.push(volume.clone().into_summary(Vec::new()));
        }
        for (id, head) in self.heads().await? {
            match head {
                Ok(head) => summaries.push(Volume::imported(&id, head).into_summary(Vec::new())),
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
        summaries.append(&mut unreadable);
        Ok(summaries)
    }

    pub async fn collection(&self, id: &str) -> Result<Option<Summary>, ShelfError> {
        let Some(volume) = self.open(id).await? else {
            return Ok(None);
        };
        let mut tags = Vec::new();
        match &volume.import {
            Some(import) => tags = self.stored_tags(import).await?,
            None => {
                for puzzle in self.bundled(&volume).await?.iter() {
                    puzzle.tags.iter().for_each(|tag| add_tag(&mut tags, tag));
                }
            }
        }
        Ok(Some(volume.into_summary(tags)))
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
        let is_last = chunk + 1 == volume.chunks().end;
        let collection = PuzzleCollection {
            id: volume.id,
            title: volume.title,
            description: volume.description,
            puzzles: Vec::new(),
        };
        let mut text: String = numbered
            .map(|(puzzle, index)| format.puzzle(index, puzzle, &collection))
            .collect();
        if is_last {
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
        let catalogue = read_catalogue(&self.storage.fetch(CATALOGUE).await?)?;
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
    pub(super) async fn stored_tags(&self, import: &ImportId) -> Result<Vec<String>, ShelfError> {
        let text = self.storage.get(&import.tags_key()).await?;
        let mut tags = Vec::new();
        for tag in &stored::decode_tags(&text.unwrap_or_default()).unwrap_or_default() {
            add_tag(&mut tags, tag);
        }
        Ok(tags)
    }

    pub(super) async fn rows(&self, volume: &Volume, chunk: u32) -> Result<Rc<[Row]>, ShelfError> {
        let key = volume.cache_key();
        if let Some(rows) = self.cache.borrow().rows(&key, chunk) {
            return Ok(rows);
        }
        let rows = match &volume.import {
            Some(import) => self.stored_rows(import, chunk).await?,
            None => {
                let puzzles = self.bundled(volume).await?;
                let wanted = within(&puzzles, chunk, 0..CHUNK_PUZZLES);
                wanted.iter().map(|puzzle| Row::of(puzzle, false)).collect()
            }
        };
        let rows: Rc<[Row]> = rows.into();
        self.cache.borrow_mut().keep_rows(key, chunk, rows.clone());
        Ok(rows)
    }

    async fn stored_rows(&self, import: &ImportId, chunk: u32) -> Result<Vec<Row>, ShelfError> {
        self.storage.pause().await?;
        for part in [Part::Rows, Part::BareRows] {
            if let Some(text) = self.storage.get(&import.key(part, chunk)).await? {
                return stored::decode_rows(&text);
            }
        }
        Err(ShelfError::Damaged)
    }

    /// The puzzles at `places` within a chunk, as they were imported.
    pub(super) async fn puzzles(
        &self,
        volume: &Volume,
        chunk: u32,
        places: Range<u32>,
    ) -> Result<Vec<PuzzleDefinition>, ShelfError> {
        let Some(import) = &volume.import else {
            return Ok(within(&self.bundled(volume).await?, chunk, places).to_vec());
        };
        let text = self.storage.get(&import.key(Part::Puzzles, chunk)).await?;
        let text = text.ok_or(ShelfError::Damaged)?;
        let mut puzzles = Vec::new();
        for line in text.lines().skip(places.start as usize).take(places.len()) {
            puzzles.push(stored::decode_puzzle(line)?);
        }
        Ok(puzzles)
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
        let is_it = |(id, _): &&(String, _)| *id == volume.id;
        if let Some((_, puzzles)) = self.cache.borrow().bundled.iter().find(is_it) {
            return Ok(Rc::clone(puzzles));
        }
        let path = format!("puzzles/chess/{}.json", volume.id);
        let puzzles = bundled::read(&self.storage.fetch(&path).await?)?;
        let cached = &mut self.cache.borrow_mut().bundled;
        cached.push((volume.id.clone(), puzzles.clone()));
        Ok(puzzles)
    }
}

/// As many of the puzzles at `places` within a chunk as there are.
fn within(puzzles: &[PuzzleDefinition], chunk: u32, places: Range<u32>) -> &[PuzzleDefinition] {
    let index = |place| ((chunk * CHUNK_PUZZLES + place) as usize).min(puzzles.len());
    &puzzles[index(places.start)..index(places.end)]
}
