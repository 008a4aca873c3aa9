//! The collections that the player has imported, in a store of text under text keys.

mod annotate;
mod cache;
mod collection;
mod counts;
mod editions;
pub mod games;
mod growing;
mod importing;
mod manage;
pub mod stored;

use std::{cell::RefCell, cmp::Reverse, rc::Rc};

use self::stored::{HEADS, Head};
pub use self::{cache::Cache, collection::Collection, manage::Sweep};
use super::{
    Candidate, LibraryError,
    browse::Chunked,
    draw::{Prospect, draw_from},
    query::{Draw, Filter, Origin, Summary},
};
use crate::common::database::{Database, Write};

/// All of a small library, and a fair sample of anything larger.
const FEWEST_CHUNKS_IN_A_DRAW: usize = 24;

/// The database, as one piece of work sees it.
#[allow(
    async_fn_in_trait,
    reason = "there is one thread, so nothing needs `Send`"
)]
pub trait Storage: Database {
    /// Lets other work run, and fails if this work has been cancelled.
    async fn pause(&self) -> Result<(), LibraryError>;
}

pub struct Imported<S> {
    storage: S,
    cache: Rc<RefCell<Cache>>,
}

impl<S: Storage> Imported<S> {
    pub fn new(storage: S, cache: Rc<RefCell<Cache>>) -> Self {
        Self { storage, cache }
    }

    /// Newest first, and without their tags.
    pub async fn summaries(&self) -> Result<Vec<Summary>, LibraryError> {
        let summary = |(id, head): (String, Result<Head, _>)| match head {
            Ok(head) => Collection::new(self, id, head).summary(),
            Err(error) => Summary {
                title: id.clone(),
                id,
                origin: Origin::Unreadable(error),
                ..Summary::default()
            },
        };
        Ok(self.heads().await?.into_iter().map(summary).collect())
    }

    pub async fn collection(&self, id: &str) -> Result<Option<Collection<'_, S>>, LibraryError> {
        let head = self.head(id).await?;
        Ok(head.map(|head| Collection::new(self, id.into(), head)))
    }

    pub async fn draw(&self, draw: &Draw) -> Result<Option<Candidate>, LibraryError> {
        let collections = self.readable().await?;
        let mut prospects = Vec::new();
        for collection in &collections {
            prospects.extend(collection.chunks().map(|chunk| Prospect {
                collection,
                chunk,
                least_cost: 0,
            }));
        }
        draw_from(prospects, FEWEST_CHUNKS_IN_A_DRAW, draw).await
    }

    /// How many puzzles have each of `tags`.
    pub async fn count_tags(&self, tags: &[String]) -> Result<Vec<u32>, LibraryError> {
        let mut counts = vec![0; tags.len()];
        for collection in self.readable().await? {
            for (tag, count) in tags.iter().zip(&mut counts) {
                self.storage.pause().await?;
                let filter = Filter {
                    tag: Some(tag.clone()),
                    ..Filter::default()
                };
                *count += collection.count_matches(&filter).await?.iter().sum::<u32>();
            }
        }
        Ok(counts)
    }

    /// Newest first.
    async fn readable(&self) -> Result<Vec<Collection<'_, S>>, LibraryError> {
        let open = |(id, head): (_, Result<_, _>)| Some(Collection::new(self, id, head.ok()?));
        Ok(self.heads().await?.into_iter().filter_map(open).collect())
    }

    async fn head(&self, id: &str) -> Result<Option<Head>, LibraryError> {
        let text = self.storage.get(&Head::key(id)).await?;
        text.as_deref().map(Head::decode).transpose()
    }

    /// Newest first, and then those that cannot be read.
    async fn heads(&self) -> Result<Vec<(String, Result<Head, LibraryError>)>, LibraryError> {
        let mut heads = Vec::new();
        for key in self.storage.keys(HEADS).await? {
            if let Some(text) = self.storage.get(&key).await? {
                heads.push((key[HEADS.len()..].to_owned(), Head::decode(&text)));
            }
        }
        heads.sort_by_key(|(_, head)| Reverse(head.as_ref().ok().map(|it| it.import.time())));
        Ok(heads)
    }
}
