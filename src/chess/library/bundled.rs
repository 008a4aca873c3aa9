//! The collections that ship with the app, read from the index and the chunks that
//! `scripts/site/puzzles.js` writes. This needs neither the worker nor the database.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    Candidate, LibraryError, best_draw,
    browse::{self, Chunked},
    draw::{Prospect, cost_of_rating, draw_from},
    markdown::Block,
    query::{Draw, Filter, Found, Listing, Pick, Summary, TagCount, Window},
    rows::Row,
};
use crate::chess::{PuzzleCollection, PuzzleDefinition, trainer::daily};

/// So that a draw mixes collections, and still downloads little.
const FEWEST_CHUNKS_IN_A_DRAW: usize = 2;
/// How much nearer to the rating a pack's puzzles must be, to be worth going to the network for.
const WORTH_A_DOWNLOAD: u32 = 200;
/// To better a puzzle that is at hand. Offline, each of them is a failed request.
const MOST_DOWNLOADS: usize = 2;
const PACKS: &str = "packs/";

/// The files of the site.
#[allow(
    async_fn_in_trait,
    reason = "there is one thread, so nothing needs `Send`"
)]
pub trait Site {
    async fn fetch(&self, path: &str) -> Option<String>;

    /// The paths of the packs' files that are on this device.
    async fn kept_pack_files(&self) -> BTreeSet<String>;
}

/// Every bundled collection, easiest first.
pub struct Bundled<S> {
    site: S,
    index: Vec<Listed>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    id: String,
    title: String,
    description: String,
    count: u32,
    chunk_size: std::num::NonZeroU32,
    chunks: Vec<Chunk>,
    #[serde(skip)]
    recent_chunk: Cell<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Chunk {
    file: String,
    min_rating: u16,
    max_rating: u16,
    tags: Vec<String>,
    /// How many puzzles have each of the tags.
    #[serde(default)]
    counts: Vec<u32>,
    #[serde(skip)]
    content: RefCell<Option<Rc<Content>>>,
}

impl Chunk {
    fn is_remote(&self, kept: &BTreeSet<String>) -> bool {
        self.file.starts_with(PACKS) && !kept.contains(&self.file)
    }
}

struct Content {
    puzzles: Vec<PuzzleDefinition>,
    rows: Rc<[Row]>,
}

/// Some hosts answer a missing file with a page, so text that does not parse is a failed download.
async fn fetch<T: DeserializeOwned>(site: &impl Site, path: &str) -> Result<T, LibraryError> {
    let text = site.fetch(path).await.ok_or(LibraryError::Download)?;
    serde_json::from_str(&text).map_err(|_| LibraryError::Download)
}

impl<S: Site> Bundled<S> {
    pub async fn load(site: S, index_path: &str) -> Result<Self, LibraryError> {
        let index = fetch(&site, index_path).await?;
        Ok(Self { site, index })
    }

    pub fn collections(&self) -> impl Iterator<Item = Collection<'_, S>> {
        self.index.iter().map(|listed| Collection {
            site: &self.site,
            listed,
        })
    }

    pub fn collection(&self, id: &str) -> Option<Collection<'_, S>> {
        self.collections().find(|collection| collection.id() == id)
    }

    /// Those that the trainer may deal from.
    fn for_training(&self) -> impl Iterator<Item = Collection<'_, S>> {
        self.collections().filter(|it| !daily::is_reserved(it.id()))
    }

    /// Of the puzzles that a draw can give. It reads the index alone.
    pub async fn count_tags(&self) -> BTreeMap<String, TagCount> {
        let kept = self.site.kept_pack_files().await;
        let mut counts = BTreeMap::<String, TagCount>::new();
        for chunk in self.for_training().flat_map(|it| &it.listed.chunks) {
            for (tag, &count) in chunk.tags.iter().zip(&chunk.counts) {
                let sum = counts.entry(tag.clone()).or_default();
                sum.all += count;
                sum.remote += u32::from(chunk.is_remote(&kept)) * count;
            }
        }
        counts
    }

    /// Goes to the network for a pack only when the device has no unseen puzzle near the rating.
    pub async fn draw(&self, draw: &Draw) -> Result<Option<Candidate>, LibraryError> {
        let collections: Vec<_> = self.for_training().collect();
        let kept = self.site.kept_pack_files().await;
        let (mut at_hand, mut remote) = (Vec::new(), Vec::new());
        for collection in &collections {
            for (chunk, about) in (0..).zip(&collection.listed.chunks) {
                if (draw.theme.as_ref()).is_none_or(|theme| about.tags.contains(theme)) {
                    let nearest = draw.rating.max(about.min_rating).min(about.max_rating);
                    let is_remote = about.is_remote(&kept);
                    let prospects = if is_remote { &mut remote } else { &mut at_hand };
                    prospects.push(Prospect {
                        collection,
                        chunk,
                        least_cost: cost_of_rating(nearest, draw),
                    });
                }
            }
        }
        match draw_from(at_hand, FEWEST_CHUNKS_IN_A_DRAW, draw).await {
            Ok(None) => draw_from(remote, 1, draw).await,
            Ok(Some(best)) => {
                remote.retain(|it| it.least_cost + WORTH_A_DOWNLOAD < best.cost);
                remote.sort_by_key(|it| it.least_cost);
                remote.truncate(MOST_DOWNLOADS);
                best_draw(Ok(Some(best)), draw_from(remote, 1, draw).await)
            }
            failed => failed,
        }
    }
}

pub struct Collection<'a, S> {
    site: &'a S,
    listed: &'a Listed,
}

impl<S: Site> Collection<'_, S> {
    pub fn summary(&self) -> Summary {
        let Listed { chunks, .. } = self.listed;
        let tags: BTreeSet<&String> = chunks.iter().flat_map(|chunk| &chunk.tags).collect();
        Summary {
            id: self.listed.id.clone(),
            title: self.listed.title.clone(),
            description: vec![Block::plain(&self.listed.description)],
            count: self.listed.count,
            tags: tags.into_iter().cloned().collect(),
            ..Summary::default()
        }
    }

    pub async fn find(&self, pick: &Pick, filter: &Filter) -> Result<Option<Found>, LibraryError> {
        browse::find(self, pick, filter).await
    }

    pub async fn list(&self, filter: &Filter, window: &Window) -> Result<Listing, LibraryError> {
        let mut listing = browse::list(self, filter, window).await?;
        for row in &mut listing.rows {
            let content = self.content(row.index / self.chunk_size()).await?;
            let place = (row.index % self.chunk_size()) as usize;
            let puzzle = &content.puzzles[place];
            row.fen = puzzle.is_bundled().then(|| puzzle.fen.clone());
        }
        Ok(listing)
    }

    /// As the repository holds it.
    pub async fn whole(&self) -> Result<PuzzleCollection, LibraryError> {
        let mut puzzles = Vec::new();
        for chunk in self.chunks() {
            puzzles.extend_from_slice(&self.content(chunk).await?.puzzles);
        }
        Ok(PuzzleCollection {
            id: self.listed.id.clone(),
            title: self.listed.title.clone(),
            description: self.listed.description.clone(),
            puzzles,
        })
    }

    async fn content(&self, number: u32) -> Result<Rc<Content>, LibraryError> {
        let chunk = self.listed.chunks.get(number as usize);
        let chunk = chunk.ok_or(LibraryError::Download)?;
        if let Some(content) = &*chunk.content.borrow() {
            return Ok(content.clone());
        }
        let puzzles: Vec<PuzzleDefinition> = fetch(self.site, &chunk.file).await?;
        if puzzles.len() != self.places(number).len() {
            return Err(LibraryError::Download);
        }
        let rows = puzzles.iter().map(|it| Row::of(it, false)).collect();
        let content = Rc::new(Content { puzzles, rows });
        chunk.content.replace(Some(content.clone()));
        Ok(content)
    }
}

impl<S: Site> Chunked for Collection<'_, S> {
    fn id(&self) -> &str {
        &self.listed.id
    }

    fn count(&self) -> u32 {
        self.listed.count
    }

    fn chunk_size(&self) -> u32 {
        self.listed.chunk_size.get()
    }

    fn recent_chunk(&self) -> u32 {
        self.listed.recent_chunk.get()
    }

    async fn rows(&self, chunk: u32) -> Result<Rc<[Row]>, LibraryError> {
        Ok(self.content(chunk).await?.rows.clone())
    }

    async fn count_matches(&self, filter: &Filter) -> Result<Vec<u32>, LibraryError> {
        browse::count_rows(self, filter).await
    }

    async fn puzzle(&self, index: u32) -> Result<Found, LibraryError> {
        let (chunk, place) = (index / self.chunk_size(), index % self.chunk_size());
        let content = self.content(chunk).await?;
        self.listed.recent_chunk.set(chunk);
        Ok(Found {
            collection_id: self.listed.id.clone(),
            collection_title: self.listed.title.clone(),
            index,
            count: self.listed.count,
            definition: content.puzzles[place as usize].clone(),
        })
    }
}
