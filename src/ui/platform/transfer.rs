//! Getting text out of the app: downloads, the clipboard and the share sheet.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, BlobPropertyBag, DomException, HtmlElement, ShareData, Url};

use super::{ask_navigator, sleep};
use crate::ui::widgets::{notify, offer_to_copy, warn};

/// Safari needs the address to stay valid until the player has confirmed the download.
const DOWNLOAD_GRACE_MILLIS: u32 = 60_000;

/// Text as a file, so that pasted text can take the same road as a chosen file.
pub fn text_blob(text: &str) -> Option<Blob> {
    // With a text type, some browsers add ".txt" to the name of a download.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()
}

pub fn download(file_name: &str, text: &str) {
    download_blob(file_name, text_blob(text));
}

pub fn download_blob(file_name: &str, blob: Option<Blob>) {
    if blob.is_none_or(|blob| click_download(file_name, &blob).is_err()) {
        warn("This browser would not start the download. Nothing was changed.");
    }
}

fn click_download(file_name: &str, blob: &Blob) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", file_name)?;
    link.click();
    spawn_local(async move {
        sleep(DOWNLOAD_GRACE_MILLIS).await;
        drop(Url::revoke_object_url(&address));
    });
    Ok(())
}

/// Copies to the clipboard or, where that is not allowed, shows the text ready to be copied.
fn copy(text: String) {
    spawn_local(async move {
        match ask_navigator("clipboard.writeText", &[text.as_str().into()]).await {
            Ok(_) => notify("Copied to the clipboard."),
            Err(_) => offer_to_copy(text),
        }
    });
}

/// Opens the system's share sheet where there is one, else copies. `text` may be empty.
pub fn share(text: &str, link: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(link);
    let whole = if text.is_empty() {
        link.into()
    } else {
        format!("{text}\n{link}")
    };
    spawn_local(async move {
        if let Err(error) = ask_navigator("share", &[data.into()]).await
            && error
                .dyn_ref::<DomException>()
                .is_none_or(|error| error.name() != "AbortError")
        {
            copy(whole);
        }
    });
}
