//! Files that the system opens with the installed app.

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::try_call;

/// Takes the file that this window was opened for, if any, or `None` if it cannot be read.
/// The manifest's `file_handlers` say which screen gets which kind.
pub fn on_launch(take: impl Fn(Option<File>) + Send + Sync + 'static) {
    let take = Callback::new(take);
    let consumer = Closure::<dyn Fn(JsValue)>::new(move |launch: JsValue| {
        let files = Reflect::get(&launch, &"files".into()).unwrap_or_default();
        let handle = files.dyn_ref::<Array>().map(|files| files.get(0));
        if let Some(handle) = handle.filter(JsValue::is_object) {
            spawn_local(async move {
                take.try_run(file_of(&handle).await.ok());
            });
        }
    });
    // Only an installed Chromium has the queue.
    let queue = Reflect::get(&window(), &"launchQueue".into()).unwrap_or_default();
    if queue.is_object() {
        drop(try_call(&queue, "setConsumer", &[consumer.into_js_value()]));
    }
}

async fn file_of(handle: &JsValue) -> Result<File, JsValue> {
    let file = Promise::resolve(&try_call(handle, "getFile", &[])?);
    JsFuture::from(file).await?.dyn_into()
}
