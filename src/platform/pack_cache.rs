//! The cache from which the service worker serves `packs/`. It outlasts every build.

use std::collections::BTreeSet;

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, DomException, Request, RequestCache, RequestInit, RequestMode, Url};

use super::dom::root_attribute;
use crate::app::packs::{PackError, PackFile};

/// The paths of the files that it holds, from the root of the site.
pub async fn paths() -> Result<BTreeSet<String>, PackError> {
    let (cache, site) = open().await?;
    let requests = JsFuture::from(cache.keys()).await;
    let requests: Array = requests.or(Err(PackError::NoCache))?.unchecked_into();
    let path = |request: JsValue| {
        let address = request.unchecked_into::<Request>().url();
        Some(address.strip_prefix(&site)?.to_owned())
    };
    Ok(requests.iter().filter_map(path).collect())
}

/// The browser refuses a file that does not match its hash.
pub async fn keep(file: &PackFile) -> Result<(), PackError> {
    let (cache, _) = open().await?;
    let options = RequestInit::new();
    options.set_integrity(&file.integrity);
    // Or a wrong copy in the HTTP cache would fail every try.
    options.set_cache(RequestCache::Reload);
    // By this the service worker's route tells a download from a use of the file.
    options.set_mode(RequestMode::SameOrigin);
    let request = Request::new_with_str_and_init(&file.path, &options).map_err(cause)?;
    let kept = JsFuture::from(cache.add_with_request(&request)).await;
    kept.map(drop).map_err(cause)
}

pub async fn remove(path: &str) -> Result<(), PackError> {
    let (cache, _) = open().await?;
    let removed = JsFuture::from(cache.delete_with_str(path)).await;
    removed.map(drop).or(Err(PackError::NoCache))
}

fn cause(error: JsValue) -> PackError {
    match error.dyn_ref::<DomException>() {
        Some(error) if error.name() == "QuotaExceededError" => PackError::Full,
        _ => PackError::Download,
    }
}

/// With the address of the site.
async fn open() -> Result<(Cache, String), PackError> {
    let opened = async {
        let site = Url::new_with_base(".", &window().location().href()?)?;
        let name = root_attribute("data-pack-cache");
        // Without HTTPS, `caches` is undefined.
        let opening = super::try_call(&window().caches()?.into(), "open", &[name.into()])?;
        let cache = JsFuture::from(js_sys::Promise::from(opening)).await?;
        Ok::<_, JsValue>((cache.unchecked_into(), site.href()))
    };
    opened.await.or(Err(PackError::NoCache))
}
