//! Downloading one file that holds everything.

use js_sys::Array;
use web_sys::Blob;

use super::{access, ask};
use crate::{
    app::backup::{
        Failure,
        download::{Download, Intent, Place, Request},
    },
    jobs::backup::Export,
    platform::text_blob,
    ui::{runner::Runner, widgets::download_blob},
};

/// As blobs, which a browser can keep out of memory. One that it would not make is `None`.
type Pieces = Vec<Option<Blob>>;

thread_local! {
    static DOWNLOAD: Runner<Download<Pieces>> =
        Runner::for_the_visit(Download::default(), |request, _| answer(request));
}

pub fn download_backup() {
    DOWNLOAD.with(|it| *it).send(Intent::Start);
}

/// Reactive.
pub(super) fn is_downloading() -> bool {
    DOWNLOAD.with(|it| *it).with(Download::is_busy)
}

async fn answer(request: Request<Pieces>) -> Intent<Pieces> {
    match request {
        Request::Lock => Intent::Locked(access().await),
        Request::Export(place) => Intent::Exported(export(place).await),
        Request::Save {
            name,
            start,
            pieces,
            end,
        } => {
            let parts = [
                vec![text_blob(&start)],
                pieces.concat(),
                vec![text_blob(end)],
            ];
            let parts: Option<Array> = parts.into_iter().flatten().collect();
            let file = parts.and_then(|parts| Blob::new_with_blob_sequence(&parts).ok());
            Intent::Saved(download_blob(&name, file))
        }
    }
}

async fn export(place: Place) -> Result<Pieces, Failure> {
    let (mut pieces, mut next) = (Vec::new(), Some(String::new()));
    while let Some(after) = next {
        let text;
        (text, next) = ask(Export(place, after)).await?;
        pieces.push(text_blob(&text));
    }
    Ok(pieces)
}
