//! Downloading and sharing, with what the player is told when the browser will not.

use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use super::{notice::offer_to_copy, notify, warn};
use crate::platform::transfer;

pub fn download(file_name: &str, text: &str) {
    download_blob(file_name, transfer::text_blob(text));
}

/// Says whether the download began.
pub fn download_blob(file_name: &str, blob: Option<Blob>) -> bool {
    let began = blob.is_some_and(|blob| transfer::download(file_name, &blob).is_ok());
    if !began {
        warn(t!(download_refused));
    }
    began
}

/// Opens the system's share sheet, or else copies, or else shows the text ready to be copied.
/// `text` may be empty.
pub fn share(text: &str, link: &str) {
    let (text, link) = (text.to_owned(), link.to_owned());
    spawn_local(async move {
        if transfer::open_share_sheet(&text, &link).await {
            return;
        }
        copy(format!("{text}\n{link}").trim_start().to_owned());
    });
}

/// Copies, or else shows the text ready to be copied.
pub fn copy(text: String) {
    spawn_local(async move {
        match transfer::copy(&text).await {
            true => notify(t!(copied)),
            false => offer_to_copy(text),
        }
    });
}
