//! The browser's services, wrapped so that they fail softly and never outlive their component.

mod clock;
pub mod dom;
mod events;
mod feedback;
mod lasting;
mod route;
mod saved;
pub mod storage;
mod task;
mod transfer;

pub use clock::{format_date, fresh_seed, now, today};
pub use events::{claim_touch, dispatch, listen, listen_on, matches_media, on_key};
pub use feedback::{Cue, cue};
pub use lasting::{Readers, for_the_whole_visit, forget_readers, lasting_signal};
pub use route::{absolute_link, current_path, encode_segment, navigate, redirect, rewrite};
pub use saved::Saved;
pub use task::{Task, every, sleep};
pub use transfer::{download, download_blob, share, text_blob};

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// Calls a method that some browsers lack, where web-sys would throw.
pub fn try_call(target: &JsValue, method: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    let function: Function = Reflect::get(target, &method.into())?.dyn_into()?;
    function.apply(target, &arguments.iter().collect::<Array>())
}

/// Calls a method of `navigator`, or of one of its parts, and waits for the result.
pub async fn ask_navigator(path: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    let navigator = JsValue::from(leptos::prelude::window().navigator());
    let result = match path.split_once('.') {
        Some((part, method)) => {
            try_call(&Reflect::get(&navigator, &part.into())?, method, arguments)
        }
        None => try_call(&navigator, path, arguments),
    };
    JsFuture::from(Promise::resolve(&result?)).await
}
