//! localStorage, as a [`Backend`].

use gloo_storage::{LocalStorage, Storage as _};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::vault::{Backend, Fault};

pub struct Local;

/// gloo-storage throws when storage is blocked, so probe first. Its typed `set` would encode our
/// JSON a second time, so text goes through the raw handle.
fn storage() -> Result<Storage, Fault> {
    match web_sys::window().map(|window| window.local_storage()) {
        Some(Ok(Some(_))) => Ok(LocalStorage::raw()),
        _ => Err(Fault::Blocked),
    }
}

fn fault(error: JsValue) -> Fault {
    match error
        .dyn_ref::<DomException>()
        .map(DomException::name)
        .as_deref()
    {
        Some("QuotaExceededError" | "NS_ERROR_DOM_QUOTA_REACHED") => Fault::Full,
        _ => Fault::Blocked,
    }
}

impl Backend for Local {
    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        storage()?.get_item(key).map_err(fault)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        storage()?.set_item(key, text).map_err(fault)
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        storage()?.remove_item(key).map_err(fault)
    }

    fn keys(&self) -> Result<Vec<String>, Fault> {
        let storage = storage()?;
        let length = storage.length().map_err(fault)?;
        Ok((0..length)
            .filter_map(|index| storage.key(index).ok()?)
            .collect())
    }
}
