//! localStorage, as a [`Backend`].

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage as _};
use wasm_bindgen::prelude::*;
use web_sys::{DomException, Storage};

use crate::app::saves::{Backend, Fault};

pub struct Local;

#[wasm_bindgen]
extern "C" {
    /// A `Storage` whose texts stay in JavaScript, where web-sys would copy them.
    type Texts;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get(this: &Texts, key: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set(this: &Texts, key: &str, text: &JsValue) -> Result<(), JsValue>;
}

thread_local! {
    /// Each move first looks for another tab's save. Comparing with these copies nothing.
    static LAST_SET: RefCell<Vec<(String, JsValue)>> = RefCell::default();
}

fn forget(key: &str) {
    LAST_SET.with_borrow_mut(|texts| texts.retain(|(held, _)| held != key));
}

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
        forget(key);
        storage()?.get_item(key).map_err(fault)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        let (texts, text): (Texts, JsValue) = (storage()?.unchecked_into(), text.into());
        texts.set(key, &text).map_err(fault)?;
        forget(key);
        LAST_SET.with_borrow_mut(|texts| texts.push((key.into(), text)));
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        forget(key);
        storage()?.remove_item(key).map_err(fault)
    }

    fn keys(&self) -> Result<Vec<String>, Fault> {
        let storage = storage()?;
        let length = storage.length().map_err(fault)?;
        Ok((0..length)
            .filter_map(|index| storage.key(index).ok()?)
            .collect())
    }

    fn is_as_set(&self, key: &str) -> bool {
        let stored = || storage().ok()?.unchecked_into::<Texts>().get(key).ok();
        LAST_SET.with_borrow(|texts| {
            let mut set_here = texts.iter().filter(|(held, _)| held == key);
            set_here.any(|(_, text)| stored().as_ref() == Some(text))
        })
    }
}
