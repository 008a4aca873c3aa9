//! The page's way to every collection, bundled or imported. An error is a sentence for the player.

use js_sys::Array;
use leptos::prelude::*;
use web_sys::Blob;

use crate::{
    chess::library::{
        query::{Draw, ExportFormat, Filter, Found, Listing, Pick, Summary, Window},
        report::{Options, Report},
    },
    common::fields::Fields,
    jobs::{
        self, Job, Progress,
        chess_library::{Change, Export, Fetch, Import, List, Summarise, Tend},
    },
    ui::platform::{Task, for_the_whole_visit, fresh_seed, now, sleep, storage, text_blob},
};

/// Leaves the worker free for the screen that is just opening.
const TENDING_DELAY_MILLIS: u32 = 1000;

thread_local! {
    static TENDING: Task = for_the_whole_visit(Task::new);
}

async fn ask<J: Job<Error = String>>(job: J) -> Result<J::Reply, String> {
    jobs::run(job).await.map_err(|error| error.to_string())
}

/// The bundled collections, easiest first, and then the imported ones.
pub async fn collections() -> Result<Vec<Summary>, String> {
    summaries(None).await
}

pub async fn collection(id: &str) -> Result<Option<Summary>, String> {
    Ok(summaries(Some(id.into())).await?.pop())
}

pub async fn find(collection: &str, pick: Pick, filter: Filter) -> Result<Option<Found>, String> {
    let collection = collection.into();
    ask(Fetch::From {
        collection,
        pick,
        filter,
    })
    .await
}

/// `None` once every puzzle that fits has been seen.
pub async fn draw(draw: Draw) -> Result<Option<Found>, String> {
    if draw.imported {
        tend();
    }
    ask(Fetch::Draw(draw)).await
}

pub(super) async fn list(
    collection: String,
    filter: Filter,
    window: Window,
) -> Result<Listing, String> {
    ask(List {
        collection,
        filter,
        window,
    })
    .await
}

pub(super) async fn change(change: Change) -> Result<(), String> {
    ask(change).await
}

/// Dropping the future cancels the import, and leaves the library as it was.
pub(super) async fn import(
    file: Blob,
    file_name: String,
    options: Options,
    on_progress: impl Fn(Progress) + 'static,
) -> Result<Report, String> {
    TENDING.with(|task| task.cancel());
    let job = Import {
        file_name,
        options,
        time: now().wall,
        nonce: fresh_seed() as u32,
        foreign_keys: storage::keys()
            .into_iter()
            .filter(|key| !holds_progress(key))
            .collect(),
    };
    let report = jobs::run_with(job, Some(file), on_progress).await;
    tend();
    report.map_err(|error| error.to_string())
}

/// Each piece goes straight into a blob, which the browser keeps outside the page's memory.
pub(super) async fn export(collection: &str, format: ExportFormat) -> Result<Option<Blob>, String> {
    let pieces = Array::new();
    loop {
        let job = Export {
            collection: collection.into(),
            format,
            piece: pieces.length(),
        };
        match ask(job).await?.map(|text| text_blob(&text)) {
            Some(Some(piece)) => drop(pieces.push(&piece)),
            Some(None) => return Ok(None),
            None => return Ok(Blob::new_with_blob_sequence(&pieces).ok()),
        }
    }
}

async fn summaries(only: Option<String>) -> Result<Vec<Summary>, String> {
    let summaries = ask(Summarise(only)).await?;
    if summaries.iter().any(|summary| summary.imported) {
        tend();
    }
    Ok(summaries)
}

/// Works out missing tags and ratings in the background, from wherever that last stopped.
fn tend() {
    let task = TENDING.with(|task| *task);
    if !untrack(|| task.is_running()) {
        task.run(async {
            sleep(TENDING_DELAY_MILLIS).await;
            // A failure costs the player nothing, and the next visit tries again.
            while ask(Tend(now().wall)).await == Ok(true) {}
        });
    }
}

/// Whether a key of `localStorage` holds the progress of a collection of that name.
fn holds_progress(key: &str) -> bool {
    let text = storage::text(key).filter(|text| text.contains("\"collectionId\""));
    let fields = text.and_then(|text| Fields::parse(&text).ok());
    fields.is_some_and(|mut fields| fields.take("collectionId").is_some_and(|id| id == key))
}
