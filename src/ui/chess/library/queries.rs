//! The page's way to every collection. It answers for bundled ones itself, and asks the worker
//! about imported ones. `Ok(None)` means that a thing is not there, never that it could not be read.

use std::collections::BTreeMap;

use super::{site, upkeep};
use crate::{
    app::{failure::JobError, library::upkeep::Intent},
    chess::library::{
        LibraryError, best_draw,
        query::{Draw, Filter, Found, Imports, Listing, Pick, Summary, TagCount, Window},
    },
    jobs::{
        self, Job,
        chess_library::{self, CountTags, Find, List, ListImports, Summarise},
    },
};

pub(super) async fn ask<J: Job<Error = LibraryError>>(job: J) -> Result<J::Reply, LibraryError> {
    jobs::run(job).await.map_err(plain)
}

pub fn plain<E: From<LibraryError>>(error: JobError<E>) -> E {
    match error {
        JobError::Refused(error) => error,
        JobError::Stopped(_) => LibraryError::Stopped.into(),
    }
}

/// Easiest first.
pub async fn bundled() -> Result<Vec<Summary>, LibraryError> {
    let bundled = site::bundled().await?;
    Ok(bundled.collections().map(|it| it.summary()).collect())
}

pub async fn imports() -> Imports {
    ask(ListImports).await.unwrap_or_else(|failure| Imports {
        summaries: Vec::new(),
        failure: Some(failure),
    })
}

pub async fn bundled_tag_counts() -> Result<BTreeMap<String, TagCount>, LibraryError> {
    Ok(site::bundled().await?.count_tags().await)
}

pub async fn imported_tag_counts(tags: Vec<String>) -> Result<Vec<u32>, LibraryError> {
    upkeep::send(Intent::Start);
    ask(CountTags(tags)).await
}

pub async fn collection(id: &str) -> Result<Option<Summary>, LibraryError> {
    if let Some(bundled) = site::bundled().await?.collection(id) {
        return Ok(Some(bundled.summary()));
    }
    upkeep::send(Intent::Start);
    ask(Summarise(id.into())).await
}

pub async fn find(id: &str, pick: Pick, filter: Filter) -> Result<Option<Found>, LibraryError> {
    if let Some(bundled) = site::bundled().await?.collection(id) {
        return bundled.find(&pick, &filter).await;
    }
    let find = Find {
        collection: id.into(),
        pick,
        filter,
    };
    ask(find).await
}

/// Passes over what cannot be read, and fails for that only if it finds nothing else.
pub async fn draw(draw: Draw) -> Result<Option<Found>, LibraryError> {
    let mut drawn = site::bundled().await?.draw(&draw).await;
    if draw.imported {
        upkeep::send(Intent::Start);
        drawn = best_draw(drawn, ask(chess_library::Draw(draw)).await);
    }
    Ok(drawn?.map(|candidate| candidate.found))
}

pub async fn list(id: &str, filter: Filter, window: Window) -> Result<Listing, LibraryError> {
    if let Some(bundled) = site::bundled().await?.collection(id) {
        return bundled.list(&filter, &window).await;
    }
    let list = List {
        collection: id.into(),
        filter,
        window,
    };
    ask(list).await
}
