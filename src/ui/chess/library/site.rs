//! The bundled collections, over the network or from the offline caches.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use crate::{
    chess::library::{
        LibraryError,
        bundled::{Bundled, Site},
    },
    jobs::content::fetch_text,
    platform::{dom::root_attribute, pack_cache},
};

thread_local! {
    static LOADED: RefCell<Option<Rc<Bundled<OwnSite>>>> = const { RefCell::new(None) };
}

pub struct OwnSite;

impl Site for OwnSite {
    async fn fetch(&self, path: &str) -> Option<String> {
        fetch_text(path).await.ok()
    }

    async fn kept_pack_files(&self) -> BTreeSet<String> {
        pack_cache::paths().await.unwrap_or_default()
    }
}

pub async fn bundled() -> Result<Rc<Bundled<OwnSite>>, LibraryError> {
    if let Some(loaded) = LOADED.with_borrow(Clone::clone) {
        return Ok(loaded);
    }
    // The index and its chunks are named after their content, so a tab gets those of its own build.
    let loaded = Bundled::load(OwnSite, &root_attribute("data-chess-index")).await?;
    Ok(LOADED.with_borrow_mut(|held| held.get_or_insert(Rc::new(loaded)).clone()))
}
