//! Fetches bundled content, from the page or from a worker.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use crate::app::failure::FetchError;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch)]
    fn fetch(url: &str) -> Result<Promise, JsValue>;
}

/// The text of a file of the site.
pub async fn fetch_text(path: &str) -> Result<String, FetchError> {
    let offline = |_| FetchError::Offline;
    let response = JsFuture::from(fetch(path).map_err(offline)?)
        .await
        .map_err(offline)?;
    let response: Response = response.unchecked_into();
    if !response.ok() {
        return Err(FetchError::Status(response.status()));
    }
    let text = JsFuture::from(response.text().map_err(offline)?)
        .await
        .map_err(offline)?;
    Ok(text.as_string().unwrap_or_default())
}
