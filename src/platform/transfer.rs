//! Getting text into and out of the app: files, downloads, the clipboard and the share sheet.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, BlobPropertyBag, DomException, File, FileList, HtmlElement, ShareData, Url};

use super::{ask_navigator, sleep};

/// Safari needs the address to stay valid until the player has confirmed the download.
const DOWNLOAD_GRACE_MILLIS: u32 = 60_000;

/// Text as a file, so that pasted text can take the same road as a chosen file.
pub fn text_blob(text: &str) -> Option<Blob> {
    // With a text type, some browsers add ".txt" to the name of a download.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()
}

/// Text files as one, with an empty line between each and the next.
pub fn joined(files: &FileList) -> Option<File> {
    let parts = Array::of1(&files.get(0)?.into());
    for index in 1..files.length() {
        parts.push(&"\n\n".into());
        parts.push(&files.get(index)?.into());
    }
    File::new_with_blob_sequence(&parts, "").ok()
}

pub fn download(file_name: &str, blob: &Blob) -> Result<(), JsValue> {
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

/// Says whether the clipboard took it.
pub async fn copy(text: &str) -> bool {
    (ask_navigator("clipboard.writeText", &[text.into()]).await).is_ok()
}

/// Says whether there was one to open, even if the player then closed it.
pub async fn open_share_sheet(text: &str, link: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(link);
    match ask_navigator("share", &[data.into()]).await {
        Ok(_) => true,
        Err(error) => (error.dyn_ref::<DomException>()).is_some_and(|it| it.name() == "AbortError"),
    }
}
