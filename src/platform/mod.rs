//! The browser's services, wrapped so that they fail softly and never outlive their component.

mod app_state;
mod clock;
pub mod dom;
mod events;
pub mod feedback;
mod launch;
pub mod pack_cache;
pub mod picture;
mod route;
mod task;
pub mod text_worker;
pub mod transfer;

pub use app_state::{
    Subscribers, app_signal, forget_readers_between_screens, forget_subscribers, with_app_owner,
};
pub use clock::{fresh_seed, now, today, utc_offset};
pub use events::{claim_touch, dispatch, intercept, listen, listen_on, matches_media, on_key};
pub use launch::on_launch;
pub use route::{absolute_link, current_path, navigate, redirect, rewrite};
pub use task::{Running, Task, every, sleep};
pub use transfer::text_blob;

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
