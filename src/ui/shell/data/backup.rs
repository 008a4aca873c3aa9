//! Downloading one file that holds everything.

use js_sys::Array;
use web_sys::Blob;

use super::catalog;
use crate::{
    common::document::DecodeError,
    jobs::{
        self, JobError,
        backup::{Export, Survey},
    },
    ui::{
        platform::{download_blob, now, storage, text_blob, today},
        widgets::warn,
    },
};

pub fn download_backup() {
    wasm_bindgen_futures::spawn_local(async {
        match assemble().await {
            Ok(file) => _ = download_blob(&format!("triptych-backup-{}.json", today()), file),
            Err(error) => warn(format!("The backup could not be made. {error}")),
        }
    });
}

async fn assemble() -> Result<Option<Blob>, JobError> {
    let local = local_entries(&jobs::run(Survey).await?.collection_ids);
    let pieces = Array::new();
    let mut next = Some(Export::Start {
        now: now().wall,
        local,
    });
    while let Some(request) = next {
        let piece = jobs::run(request).await?;
        let Some(blob) = text_blob(&piece.text) else {
            return Ok(None);
        };
        pieces.push(&blob);
        next = piece.next;
    }
    Ok(Blob::new_with_blob_sequence(&pieces).ok())
}

fn local_entries(collection_ids: &[String]) -> Vec<(String, String)> {
    // Opening a damaged value makes its recovery copy, which then stands for it in the backup.
    for (key, kind) in catalog::stored(collection_ids) {
        (kind.open)(&key);
    }
    let entry = |(key, kind): (String, catalog::Kind)| {
        let text = storage::text(&key)?;
        (!matches!((kind.check)(&text), Err(DecodeError::Damaged(_)))).then_some((key, text))
    };
    catalog::stored(collection_ids)
        .into_iter()
        .filter_map(entry)
        .collect()
}
